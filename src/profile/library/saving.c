/* Hands the levels that are due to the storage, one part at a time. Changes that come while a save
 * is under way go out together after it. */
#include "design/commits.h"
#include "profile/library/record.h"
#include "profile/library/state.h"

#include <string.h>

static const float RETRY_SECONDS = 5;

static void write_record(Entry *entry, uint64_t stamp, Buffer *out)
{
    RecordHead head = {stamp, entry->order, entry->origin != NULL, entry->origin_hash,
                       entry->level.kit};
    memcpy(head.title, entry->level.title, sizeof head.title);
    record_write_head(head, out);
    design_write(&entry->level.design, out);
}

/* The origin goes first, so that no crash leaves a record without it. Once storage has run short,
 * what room there is goes to the record. */
static LevelPart next_part(const Entry *entry)
{
    bool record_first = entry->due[LEVEL_RECORD] && entry->level.saving == LEVEL_UNSAVED;
    return entry->due[LEVEL_ORIGIN] && !record_first ? LEVEL_ORIGIN : LEVEL_RECORD;
}

static bool start_next(Library *library)
{
    int index = 0;
    while (index < library->count &&
           (!entry_is_due(entries_at(library, index)) || entries_at(library, index)->refused)) {
        index++;
    }
    if (index == library->count) {
        return false;
    }

    Entry *entry = entries_at(library, index);
    LevelSave *save = &library->save;
    *save = (LevelSave){entry->level.id,
                        next_part(entry),
                        entry->stamp,
                        {save->bytes.data, 0, save->bytes.capacity}};
    if (save->part == LEVEL_RECORD) {
        library->next_stamp = library->storage->levels->draw_number(library->storage->self);
        write_record(entry, library->next_stamp, &save->bytes);
    } else {
        origin_write(entry->origin, &save->bytes);
    }
    entry->due[save->part] = false;
    library->saving = entry;
    return true;
}

static void start_afresh(Entry *entry)
{
    entry->stamp = 0;
    entry->due[LEVEL_RECORD] = true;
    entry->due[LEVEL_ORIGIN] = entry->origin != NULL;
}

/* Takes in what has been committed. */
static void note_design(Entry *entry)
{
    const Design *design = &entry->level.design;
    memcpy(entry->level.title, design->head.title, sizeof entry->level.title);
    entry->saved_revision = design->revision;

    const Buffer *filed = &entry->origin_design;
    Buffer bytes = {0};
    if (filed->size > 0) {
        design_write(design, &bytes);
    }
    bool same = bytes.size > 0 && bytes.size == filed->size &&
                memcmp(bytes.data, filed->data, bytes.size) == 0;
    entry->origin_hash = same ? entry->texts_hash : 0;
    buffer_free(&bytes);
}

/* Only while the design has nothing that is not committed, such as half of a stroke. */
static void name_copy(Library *library, Entry *entry)
{
    entry->needs_name = false;
    library_refresh(library);
    entries_name(library, &entry->level.design, entry);
    design_commit(&entry->level.design, NULL);
    note_design(entry);
}

static void become_copy(Library *library, Entry *entry)
{
    start_afresh(entry);
    entry->level.id = library->storage->levels->draw_number(library->storage->self);
    entry->needs_name = true;
    if (entry->level.design.revision == entry->saved_revision) {
        name_copy(library, entry);
    }
    library_say(
        library, false,
        _("Another window has changed this level. To lose nothing, yours goes on as a copy."));
}

static void note_refusal(Library *library, Entry *entry, const Error *error)
{
    if (entry->level.saving != LEVEL_UNSAVED) {
        library_say(
            library, true,
            F_("“{title}” is not saved. Delete levels to make room, or use Share to keep it as a file or a link: {cause}.",
               ARG("title", kept_level_title(&entry->level)), ARG_CAUSE(error)));
    }
    entry->level.saving = LEVEL_UNSAVED;
    entry->due[library->save.part] = true;
    library->retry_in = RETRY_SECONDS;
}

/* An origin that has no record would take room for good. */
static void withdraw_origin(const Library *library, Entry *entry)
{
    if (entry->stamp == 0 && entry->origin && !entry->due[LEVEL_ORIGIN]) {
        library->storage->levels->remove(library->storage->self, entry->level.id, &(Error){0});
        entry->due[LEVEL_ORIGIN] = true;
    }
}

static void settle(Library *library, WriteResult result, const Error *error)
{
    Entry *entry = library->saving;
    library->saving = NULL;
    if (result == WRITE_FAILED) {
        bool record_is_untried =
            library->save.part == LEVEL_ORIGIN && entry->level.saving != LEVEL_UNSAVED;
        note_refusal(library, entry, error);
        withdraw_origin(library, entry);
        entry->refused = !record_is_untried;
    } else if (result == WRITE_CONFLICT) {
        become_copy(library, entry);
    } else if (result == WRITE_MISSING) {
        start_afresh(entry);
    } else if (library->save.part == LEVEL_RECORD) {
        entry->stamp = library->next_stamp;
    }

    if (!entry_is_due(entry) && entry->level.saving == LEVEL_UNSAVED) {
        entry->level.saving = LEVEL_SAVED;
        library_say(library, false,
                    F_("“{title}” is saved now.", ARG("title", kept_level_title(&entry->level))));
    }
}

static void go_on(Library *library, bool wait)
{
    const Storage *storage = library->storage;
    while (library->saving || start_next(library)) {
        Error error;
        WriteResult result = storage->levels->save(storage->self, &library->save, wait, &error);
        if (result == WRITE_UNDER_WAY) {
            return;
        }
        settle(library, result, &error);
    }
}

static void list_and_save(Library *library, Entry *entry)
{
    entry->listed = true;
    entry->deletion = 0;
    entry->refused = false;
    entry->level.saving = entry->level.saving == LEVEL_UNSAVED ? LEVEL_UNSAVED : LEVEL_SAVED;
    entries_sort(library);
    go_on(library, false);
}

void saving_request(Library *library, Entry *entry)
{
    if (entry->stamp == 0 && !entry_is_due(entry) && entry != library->saving) {
        start_afresh(entry);
    }
    entry->due[LEVEL_RECORD] = true;
    if (entry->needs_name) {
        name_copy(library, entry);
    }
    note_design(entry);

    const Entry *first = library->count > 0 ? entries_at(library, 0) : NULL;
    if (first != entry) {
        entry->order = 1 + (first ? int_min(first->order, INT32_MAX - 1) : 0);
    }
    list_and_save(library, entry);
}

void saving_restore(Library *library, Entry *entry)
{
    start_afresh(entry);
    note_design(entry);
    list_and_save(library, entry);
}

static void retry(Library *library)
{
    library->retry_in = 0;
    for (int i = 0; i < library->count; i++) {
        entries_at(library, i)->refused = false;
    }
}

void library_advance(Library *library, float seconds)
{
    if (library->retry_in > 0) {
        library->retry_in -= seconds;
        if (library->retry_in <= 0) {
            retry(library);
        }
    }
    go_on(library, false);
    entries_trim(library);
    library->frame++;
    library->loading_cost = 0;
}

const KeptLevel *library_unsaved(const Library *library)
{
    for (int i = 0; i < library->count; i++) {
        if (library_level(library, i)->saving == LEVEL_UNSAVED) {
            return library_level(library, i);
        }
    }
    return NULL;
}

void library_flush(Library *library)
{
    retry(library);
    go_on(library, true);
}
