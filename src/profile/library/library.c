/* Opening, adding and deleting levels. */
#include "base/memory.h"
#include "design/commits.h"
#include "profile/library/state.h"

#include <stdlib.h>

Library *library_create(const Storage *storage)
{
    Library *library = memory_zeroed(sizeof *library);
    library->storage = storage;
    return library;
}

void library_destroy(Library *library)
{
    library_flush(library);
    entries_free(library);
    origin_destroy(library->waiting);
    buffer_free(&library->save.bytes);
    buffer_free(&library->lent);
    free(library);
}

/* Tells the player why, if it returns NULL. */
static Entry *find_whole(Library *library, LevelId id)
{
    library_refresh(library);
    Entry *entry = entry_of(library_find(library, id));
    if (!entry) {
        library_say(library, true, _("That level has been deleted in another window."));
    } else if (!entry_load_whole(library, entry)) {
        library_say(library, true,
                    F_("That level cannot be opened: {cause}.", ARG_CAUSE(&entry->level.problem)));
        return NULL;
    }
    return entry;
}

void library_make_open(Library *library, Entry *entry)
{
    entry_load_whole(library, entry);
    library->serial += entry != library->open;
    library->open = entry;
}

/* The listed one if there is such a level, and otherwise a new one. */
static Entry *entry_for_packed(Library *library, const DesignKit *kit, Span packed)
{
    Design design = kit->unpack(packed);
    design_commit(&design, NULL);
    library_refresh(library);
    Entry *same = entries_find_same(library, &design);
    if (!same) {
        return entries_add(library, design);
    }
    design_free(&design);
    return same;
}

const KeptLevel *library_keep_packed(Library *library, const Game *game, Span packed)
{
    const DesignKit *kit = design_kit_of(game);
    if (!kit) {
        return NULL;
    }
    Entry *entry = entry_for_packed(library, kit, packed);
    if (!entry->listed) {
        saving_request(library, entry);
    }
    return &entry->level;
}

const KeptLevel *library_duplicate(Library *library, LevelId id)
{
    const Entry *original = find_whole(library, id);
    if (!original) {
        return NULL;
    }

    Buffer bytes = {0};
    Design design;
    design_write(&original->level.design, &bytes);
    bool copied = design_read(buffer_span(&bytes), &design, &(Error){0});
    buffer_free(&bytes);
    if (!copied) {
        return NULL;
    }

    entries_name(library, &design, NULL);
    Entry *copy = entries_add(library, design);
    if (original->origin) {
        copy->has_origin = true;
        copy->origin = origin_create();
        for (int i = 0; i < MAX_LEVEL_FILES; i++) {
            const Buffer *text = &original->origin->texts[i];
            buffer_append(&copy->origin->texts[i], text->data, text->size);
        }
    }
    saving_request(library, copy);
    return &copy->level;
}

bool library_delete(Library *library, LevelId id)
{
    library_flush(library);
    library_refresh(library);
    Entry *entry = entry_of(library_find(library, id));
    if (!entry) {
        return true;
    }

    /* One that has never been stored has nothing to remove, even where nothing can be. */
    const Storage *storage = library->storage;
    bool is_whole = entry_load_whole(library, entry);
    Error error;
    if (!(is_whole && entry->stamp == 0) && !storage->levels->remove(storage->self, id, &error)) {
        library_say(library, true,
                    F_("To delete the level, fix this: {cause}.", ARG_CAUSE(&error)));
        return false;
    }

    entry->listed = false;
    entry->deletion = is_whole ? ++library->deletions : 0;
    entry->level.saving = LEVEL_UNTOUCHED;
    entry->stamp = 0;
    entry->due[LEVEL_RECORD] = false;
    entry->due[LEVEL_ORIGIN] = false;
    entries_sort(library);
    library_flush(library);
    return true;
}

const KeptLevel *library_deleted(const Library *library)
{
    const Entry *latest = NULL;
    for (int i = library->count; i < entries_count(library); i++) {
        const Entry *entry = entries_at(library, i);
        latest = entry->deletion > (latest ? latest->deletion : 0) ? entry : latest;
    }
    return latest ? &latest->level : NULL;
}

void library_undo_delete(Library *library)
{
    if (library_deleted(library)) {
        saving_restore(library, entry_of(library_deleted(library)));
    }
}

void library_begin(Library *library, Design design)
{
    library_refresh(library);
    entries_name(library, &design, NULL);
    library_make_open(library, entries_add(library, design));
}

void library_begin_packed(Library *library, const DesignKit *kit, Span packed)
{
    library_make_open(library, entry_for_packed(library, kit, packed));
}

bool library_open(Library *library, LevelId id)
{
    Entry *entry = find_whole(library, id);
    if (entry) {
        library_make_open(library, entry);
    }
    return entry != NULL;
}

const KeptLevel *library_open_level(const Library *library)
{
    return library->open ? &library->open->level : NULL;
}

Design *library_design(Library *library)
{
    return library->open ? &library->open->level.design : NULL;
}

int library_serial(const Library *library)
{
    return library->serial;
}

void library_save(Library *library)
{
    saving_request(library, library->open);
}

LevelSaving library_saving(const Library *library)
{
    return library->open ? library->open->level.saving : LEVEL_UNTOUCHED;
}

Span library_lend(Library *library)
{
    const KeptLevel *level = library_open_level(library);
    library_load(library, level);
    library->lent.size = 0;
    buffer_append(&library->lent, level->packed.data, level->packed.size);
    return buffer_span(&library->lent);
}
