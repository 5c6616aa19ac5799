/* The list of levels, and loading them. */
#include "base/memory.h"
#include "base/text.h"
#include "design/commits.h"
#include "profile/library/record.h"
#include "profile/library/state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Designs are freed only while more than this many are loaded. */
    LOADED_LEVELS = 48,
    /* A list loads this many bytes in a frame, or one level. Each counts for at least the second.
     */
    LOADING_BUDGET = 32 * 1024,
    LEAST_LOADING_COST = 4 * 1024,
};

void library_say(Library *library, bool is_trouble, const char *text)
{
    LibraryNotice *notice = &library->notice;
    if (notice->text[0] != '\0' && notice->is_trouble && !is_trouble) {
        return;
    }
    text_copy(notice->text, sizeof notice->text, text);
    notice->is_trouble = is_trouble;
}

LibraryNotice *library_notice(Library *library)
{
    return &library->notice;
}

static Entry *add_entry(Library *library, LevelId id)
{
    Entry *entry = memory_zeroed(sizeof *entry);
    entry->level.id = id;
    buffer_append(&library->entries, (const void *)&entry, sizeof(Entry *));
    return entry;
}

Entry *entries_add(Library *library, Design design)
{
    const Storage *storage = library->storage;
    Entry *entry = add_entry(library, storage->levels->draw_number(storage->self));
    entry->level.kit = design.kit;
    entry->level.design = design;
    design_commit(&entry->level.design, NULL);
    memcpy(entry->level.title, design.head.title, sizeof entry->level.title);
    return entry;
}

static void unload(Entry *entry)
{
    design_free(&entry->level.design);
    entry->level.design = (Design){0};
    buffer_free(&entry->level.packed);
    buffer_free(&entry->origin_design);
    origin_destroy(entry->origin);
    entry->origin = NULL;
    entry->is_packed = false;
}

static void destroy(Entry *entry)
{
    unload(entry);
    free(entry);
}

void entries_free(Library *library)
{
    for (int i = 0; i < entries_count(library); i++) {
        destroy(entries_at(library, i));
    }
    buffer_free(&library->entries);
}

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = *(Entry *const *)first;
    const Entry *b = *(Entry *const *)second;
    if (a->listed != b->listed) {
        return b->listed - a->listed;
    }
    if (a->order != b->order) {
        return b->order - a->order;
    }
    return (a->level.id > b->level.id) - (a->level.id < b->level.id);
}

void entries_sort(Library *library)
{
    library->count = 0;
    for (int i = 0; i < entries_count(library); i++) {
        library->count += entries_at(library, i)->listed;
    }
    if (entries_count(library) > 0) {
        qsort(library->entries.data, (size_t)entries_count(library), sizeof(Entry *),
              compare_entries);
    }
}

/* Memory has something that the storage may lack. */
static bool is_ahead(const Library *library, const Entry *entry)
{
    return entry_is_due(entry) || entry == library->saving;
}

static bool must_stay(const Library *library, const Entry *entry)
{
    return is_ahead(library, entry) || entry == library->open || entry->deletion > 0;
}

static void drop_entries(Library *library, bool (*is_dropped)(const Entry *entry))
{
    Entry **entries = (Entry **)library->entries.data;
    size_t kept = 0;
    for (int i = 0; i < entries_count(library); i++) {
        if (must_stay(library, entries[i]) || !is_dropped(entries[i])) {
            entries[kept++] = entries[i];
        } else {
            destroy(entries[i]);
        }
    }
    library->entries.size = kept * sizeof(Entry *);
}

static bool is_unloaded(const Entry *entry)
{
    return !entry->level.design.kit;
}

static bool is_unlisted(const Entry *entry)
{
    return !entry->listed;
}

static void take_head(Entry *entry, const RecordHead *head)
{
    entry->level.kit = head->kit;
    memcpy(entry->level.title, head->title, sizeof head->title);
    entry->stamp = head->stamp;
    entry->order = head->order;
    entry->has_origin = head->has_origin;
    entry->origin_hash = head->origin_hash;
}

typedef struct Refresh {
    Library *library;
    int loaded; /* the entries that come first, and may still be good */
} Refresh;

static void list_level(void *context, LevelId id, Span bytes)
{
    const Refresh *refresh = context;
    Library *library = refresh->library;
    Reader in = reader_over(bytes.data, bytes.size);
    RecordHead head;
    Error problem = {""};
    record_read_head(&in, &head, &problem);

    for (int i = 0; i < refresh->loaded; i++) {
        Entry *entry = entries_at(library, i);
        bool is_current = is_ahead(library, entry) || (head.kit && entry->stamp == head.stamp);
        if (entry->level.id == id && is_current) {
            entry->listed = true;
            return;
        }
    }

    Entry *entry = add_entry(library, id);
    take_head(entry, &head);
    entry->listed = true;
    entry->level.saving = LEVEL_SAVED;
    entry->level.problem = problem;
}

/* An open level that another window has changed or deleted leaves the list, but stays as it is. */
void library_refresh(Library *library)
{
    drop_entries(library, is_unloaded);
    Refresh refresh = {library, entries_count(library)};
    for (int i = 0; i < refresh.loaded; i++) {
        entries_at(library, i)->listed = is_ahead(library, entries_at(library, i));
    }
    library->storage->levels->list(library->storage->self, list_level, &refresh);
    drop_entries(library, is_unlisted);
    entries_sort(library);
}

int library_count(const Library *library)
{
    return library->count;
}

const KeptLevel *library_level(const Library *library, int index)
{
    return &entries_at(library, index)->level;
}

const KeptLevel *library_find(const Library *library, LevelId id)
{
    for (int i = 0; i < library->count; i++) {
        if (library_level(library, i)->id == id) {
            return library_level(library, i);
        }
    }
    return NULL;
}

static bool read_record(Entry *entry, Span record)
{
    KeptLevel *level = &entry->level;
    Reader in = reader_over(record.data, record.size);
    RecordHead head;
    Design design;
    if (!record_read_head(&in, &head, &level->problem)) {
        return false;
    }
    if (!design_read_as(head.kit, (Span){in.data + in.position, reader_remaining(&in)}, &design,
                        &level->problem)) {
        return false;
    }
    take_head(entry, &head);
    level->design = design;
    return true;
}

static bool load_design(Library *library, Entry *entry)
{
    KeptLevel *level = &entry->level;
    entry->used_in = library->frame;
    if (level->kit && !level->design.kit) {
        const Storage *storage = library->storage;
        Buffer record = {0};
        bool read = storage->levels->read(storage->self, level->id, LEVEL_RECORD, &record,
                                          &level->problem) &&
                    read_record(entry, buffer_span(&record));
        level->kit = read ? level->kit : NULL;
        library->loading_cost += LEAST_LOADING_COST + record.size;
        buffer_free(&record);
    }
    return level->kit != NULL;
}

bool library_load(Library *library, const KeptLevel *level)
{
    Entry *entry = entry_of(level);
    if (!load_design(library, entry)) {
        return false;
    }
    if (!entry->is_packed || entry->packed_revision != level->design.revision) {
        entry->is_packed = true;
        entry->packed_revision = level->design.revision;
        entry->level.packed.size = 0;
        if (!level->kit->pack(&level->design, &entry->level.packed, &entry->level.problem)) {
            entry->level.packed.size = 0;
        }
    }
    return true;
}

bool library_load_in_turn(Library *library, const KeptLevel *level)
{
    return (level->design.kit || library->loading_cost < LOADING_BUDGET) &&
           library_load(library, level);
}

void entry_match_origin(Entry *entry)
{
    entry->has_origin = true;
    entry->texts_hash = origin_hash(entry->origin);
    entry->origin_hash = entry->texts_hash;
    entry->origin_design.size = 0;
    design_write(&entry->level.design, &entry->origin_design);
}

/* A level whose origin is lost still has all but its comments. */
static void load_origin(const Storage *storage, Entry *entry)
{
    Buffer bytes = {0};
    if (storage->levels->read(storage->self, entry->level.id, LEVEL_ORIGIN, &bytes, &(Error){0})) {
        entry->origin = origin_read(buffer_span(&bytes));
    }
    buffer_free(&bytes);

    if (entry->origin && entry->origin_hash == origin_hash(entry->origin)) {
        entry_match_origin(entry);
    } else {
        entry->origin_hash = 0;
    }
}

bool entry_load_whole(Library *library, Entry *entry)
{
    if (!load_design(library, entry)) {
        return false;
    }
    if (entry->has_origin && !entry->origin) {
        load_origin(library->storage, entry);
    }
    return true;
}

void entries_trim(Library *library)
{
    int loaded = 0;
    for (int i = 0; i < entries_count(library); i++) {
        loaded += !is_unloaded(entries_at(library, i));
    }
    for (int i = 0; loaded > LOADED_LEVELS && i < entries_count(library); i++) {
        Entry *entry = entries_at(library, i);
        if (entry->used_in < library->frame && !must_stay(library, entry)) {
            unload(entry);
        }
    }
}

Entry *entries_find_same(Library *library, const Design *design)
{
    Buffer wanted = {0};
    Buffer bytes = {0};
    Entry *same = NULL;
    design_write(design, &wanted);
    for (int i = 0; !same && i < library->count; i++) {
        Entry *entry = entries_at(library, i);
        if (strcmp(entry->level.title, design->head.title) == 0 && load_design(library, entry)) {
            bytes.size = 0;
            design_write(&entry->level.design, &bytes);
            bool equal = bytes.size == wanted.size && !memcmp(bytes.data, wanted.data, bytes.size);
            same = equal ? entry : NULL;
        }
    }
    buffer_free(&wanted);
    buffer_free(&bytes);
    return same;
}

enum {
    MAX_NUMBER_DIGITS = 6,
    TITLE_SIZE = sizeof(((DesignHead *)NULL)->title),
};

/* Splits "Yards 12" into "Yards" and 12. A title without a number has 1. */
static int split_title(const char *title, char stem[TITLE_SIZE])
{
    const char *space = strrchr(title, ' ');
    size_t digits = space ? strspn(space + 1, "0123456789") : 0;
    bool numbered = digits > 0 && digits <= MAX_NUMBER_DIGITS && space[digits + 1] == '\0';
    snprintf(stem, TITLE_SIZE, "%.*s", numbered ? (int)(space - title) : TITLE_SIZE - 1, title);
    return numbered ? (int)strtol(space + 1, NULL, 10) : 1;
}

static bool is_taken(const Library *library, const char *title, const Entry *except)
{
    for (int i = 0; i < library->count; i++) {
        if (entries_at(library, i) != except &&
            text_same(library_level(library, i)->title, title)) {
            return true;
        }
    }
    return false;
}

void entries_name(const Library *library, Design *design, const Entry *except)
{
    char title[TITLE_SIZE];
    char stem[TITLE_SIZE];
    if (design->head.title[0] != '\0') {
        text_copy(title, sizeof title, design->head.title);
    } else {
        /* TRANSLATORS: The first new level's name. End it with a space and 1, which is counted up.
         */
        text_copy_line(title, sizeof title, _("My level 1"), DESIGN_TITLE_CHARACTERS);
    }
    for (int number = split_title(title, stem) + 1; is_taken(library, title, except); number++) {
        char ending[sizeof " -2147483648"];
        int length = snprintf(ending, sizeof ending, " %d", number);
        text_copy_line(title, sizeof title, stem, DESIGN_TITLE_CHARACTERS - length);
        memcpy(title + strlen(title), ending, (size_t)length + 1);
    }
    snprintf(design_edit_head(design)->title, TITLE_SIZE, "%s", title);
}
