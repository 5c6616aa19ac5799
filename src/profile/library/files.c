#include "base/text.h"
#include "profile/library/state.h"
#include "profile/library_files.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    /* Of files with one name and a number after it. */
    MAX_NAMESAKES = 1000
};

static void say_cannot_open(Library *library, const Error *error)
{
    library_say(library, true, F_("Fix this, or open another file: {cause}.", ARG_CAUSE(error)));
}

static bool comes_from(Library *library, Entry *entry, Hash files, bool may_have_changed)
{
    bool may = entry->origin_hash == files ||
               (may_have_changed && entry->has_origin && entry->origin_hash == 0);
    return may && entry_load_whole(library, entry) && entry->origin &&
           origin_hash(entry->origin) == files;
}

/* Takes over both. Returns the latest listed level that comes from those files as they now are, or
 * else a new one. */
static Entry *entry_for_files(Library *library, Design design, LevelOrigin *origin,
                              bool may_have_changed)
{
    Hash hash = origin_hash(origin);
    library_refresh(library);
    for (int i = 0; i < library->count; i++) {
        Entry *entry = entries_at(library, i);
        if (comes_from(library, entry, hash, may_have_changed)) {
            design_free(&design);
            origin_destroy(origin);
            return entry;
        }
    }

    Entry *entry = entries_add(library, design);
    entry->origin = origin;
    entry->has_origin = true;
    if (origin->texts[0].size > 0) {
        entry_match_origin(entry);
    }
    return entry;
}

void library_begin_files(Library *library, Design design, LevelOrigin *origin)
{
    library_make_open(library, entry_for_files(library, design, origin, true));
}

static const KeptLevel *keep_files(Library *library, Design design, LevelOrigin *origin)
{
    Entry *entry = entry_for_files(library, design, origin, false);
    if (!entry->listed) {
        saving_request(library, entry);
    }
    return &entry->level;
}

const KeptLevel *library_keep_path(Library *library, const char *path)
{
    Design design;
    Error error;
    LevelOrigin *origin = origin_open(library->storage, path, false, &design, &error);
    if (!origin) {
        say_cannot_open(library, &error);
        return NULL;
    }
    return keep_files(library, design, origin);
}

bool library_admits_file(Library *library, const char *name, double size)
{
    int file = 0;
    Error error;
    const DesignKit *kit = path_kit(name, &file, &error);
    if (kit && size <= (double)kit->max_file_size) {
        return true;
    }
    if (kit) {
        error_say(&error, "{file} is larger than the limit of {size} MiB",
                  ARG_CUT("file", name, 200), ARG("size", (int)(kit->max_file_size >> 20)));
    }
    say_cannot_open(library, &error);
    return false;
}

/* Returns the first of the level's files that has yet to come, or their number. */
static int gather_file(Library *library, const DesignKit *kit, int file, const char *name,
                       Span contents)
{
    if (!library->waiting || !text_same(library->waiting->paths[file], name)) {
        origin_destroy(library->waiting);
        library->waiting = origin_create();
        library->waiting_files = 0;
        origin_name_after(library->waiting, kit, name);
    }
    library->waiting->texts[file].size = 0;
    buffer_append(&library->waiting->texts[file], contents.data, contents.size);
    library->waiting_files |= 1U << file;
    return __builtin_ctz(~library->waiting_files);
}

const KeptLevel *library_keep_file(Library *library, const char *name, Span contents)
{
    if (!library_admits_file(library, name, (double)contents.size)) {
        return NULL;
    }

    int file = 0;
    Error error;
    const DesignKit *kit = path_kit(name, &file, &error);
    int missing = gather_file(library, kit, file, name, contents);
    LevelOrigin *origin = library->waiting;
    if (missing < kit->file_count) {
        library_say(library, false,
                    F_("This level has another file. Open {file} too.",
                       ARG("file", origin->paths[missing])));
        return NULL;
    }

    Design design;
    library->waiting = NULL;
    if (!origin_parse(origin, kit, &design, &error)) {
        origin_destroy(origin);
        say_cannot_open(library, &error);
        return NULL;
    }
    return keep_files(library, design, origin);
}

static bool has_names(const Entry *entry)
{
    return entry && entry->origin && entry->origin->paths[0][0] != '\0';
}

const char *library_file_name(const Library *library)
{
    bool has_file = has_names(library->open) && library->storage->files->write;
    return has_file ? path_name(library->open->origin->paths[0]) : NULL;
}

bool library_file_is_behind(const Library *library)
{
    return library_file_name(library) && library->open->origin_hash == 0;
}

/* Keeps the letters and digits of any script, and puts one dash for each run of anything else. So a
 * title cannot name a folder, a hidden file or a flag, or turn its suffix around. */
static void stem_for_title(const char *title, char *stem)
{
    static const char SYMBOLS = '\xe2'; /* starts the marks of direction, among others */
    char *end = stem;
    for (size_t at = 0, next = 0; title[at] != '\0'; at = next) {
        next = text_next(title, at);
        unsigned char first = (unsigned char)title[at];
        if (first > INT8_MAX ? title[at] != SYMBOLS : isalnum(first)) {
            memcpy(end, title + at, next - at);
            end += next - at;
        } else if (end > stem && end[-1] != '-') {
            *end++ = '-';
        }
    }
    end -= end > stem && end[-1] == '-';
    *end = '\0';
    if (end == stem) {
        memcpy(stem, "level", sizeof "level");
    }
}

/* `folder` is empty in a browser. */
static void name_after_title(LevelOrigin *files, const KeptLevel *level, const char *folder)
{
    char stem[sizeof level->title];
    char path[FILE_PATH_SIZE];
    stem_for_title(level->title, stem);
    snprintf(path, sizeof path, "%.3900s%s%s", folder, stem, level->kit->suffixes[0]);
    origin_name_after(files, level->kit, path);
}

/* Whether each file is missing, or has the text that is expected. NULL expects none. */
static bool may_write(const Storage *storage, const DesignKit *kit, const LevelOrigin *files,
                      const Buffer expected[])
{
    bool may = true;
    for (int i = 0; may && i < kit->file_count; i++) {
        Buffer text = {0};
        may = !storage->files->exists(storage->self, files->paths[i]) ||
              (expected &&
               storage->files->read(storage->self, files->paths[i], kit->max_file_size, &text,
                                    &(Error){0}) &&
               text.size == expected[i].size &&
               (text.size == 0 || memcmp(text.data, expected[i].data, text.size) == 0));
        buffer_free(&text);
    }
    return may;
}

static bool find_free_name(const Storage *storage, const DesignKit *kit, LevelOrigin *files,
                           Error *error)
{
    char first[FILE_PATH_SIZE];
    memcpy(first, files->paths[0], sizeof first);
    for (int number = 2; !may_write(storage, kit, files, NULL); number++) {
        if (number > MAX_NAMESAKES) {
            return error_say(error, "too many files are named like {file}",
                             ARG_CUT("file", first, 300));
        }
        char path[FILE_PATH_SIZE];
        snprintf(path, sizeof path, "%.*s-%d%s", path_stem_length(first), first, number,
                 kit->suffixes[0]);
        origin_name_after(files, kit, path);
    }
    return true;
}

static bool is_written_already(const Storage *storage, const LevelOrigin *old,
                               const LevelOrigin *files, int i)
{
    const Buffer *text = &files->texts[i];
    return old && strcmp(old->paths[i], files->paths[i]) == 0 && text->size > 0 &&
           old->texts[i].size == text->size &&
           !memcmp(old->texts[i].data, text->data, text->size) &&
           storage->files->exists(storage->self, files->paths[i]);
}

static bool write_to_disk(Library *library, LevelOrigin *files, Error *error)
{
    const Storage *storage = library->storage;
    const Entry *entry = library->open;
    const DesignKit *kit = entry->level.kit;
    bool is_own = has_names(entry) && may_write(storage, kit, files, entry->origin->texts);
    if (!has_names(entry)) {
        char folder[FILE_PATH_SIZE];
        if (!storage->files->export_folder(storage->self, folder, error)) {
            return false;
        }
        name_after_title(files, &entry->level, folder);
    }
    if (!is_own && !find_free_name(storage, kit, files, error)) {
        return false;
    }

    for (int i = 0; i < kit->file_count; i++) {
        if (!is_written_already(storage, entry->origin, files, i) &&
            !storage->files->write(storage->self, files->paths[i], &files->texts[i], error)) {
            return false;
        }
    }

    if (has_names(entry) && strcmp(files->paths[0], entry->origin->paths[0]) != 0) {
        library_say(
            library, true,
            F_("{file} has been changed by someone else, and is left alone. Yours is saved as {path}",
               ARG("file", path_name(entry->origin->paths[0])), ARG("path", files->paths[0])));
    } else {
        library_say(library, false, F_("Saved as {path}", ARG("path", files->paths[0])));
    }
    return true;
}

static void download(Library *library, const LevelOrigin *files)
{
    const Storage *storage = library->storage;
    const KeptLevel *level = &library->open->level;
    for (int i = 0; i < level->kit->file_count; i++) {
        storage->files->download(storage->self, files->paths[i], buffer_span(&files->texts[i]));
    }
    if (level->kit->file_count > 1) {
        library_say(library, false,
                    F_("The browser is saving {first} and {second}. Keep the two together.",
                       ARG("first", files->paths[0]), ARG("second", files->paths[1])));
    } else {
        library_say(library, false,
                    F_("The browser is saving {file}.", ARG("file", files->paths[0])));
    }
}

/* A level that is as its files were gives the very same bytes. */
static LevelOrigin *compose_files(const Entry *entry)
{
    LevelOrigin *files = origin_create();
    Span originals[MAX_LEVEL_FILES] = {{0}};
    for (int i = 0; entry->origin && i < MAX_LEVEL_FILES; i++) {
        originals[i] = buffer_span(&entry->origin->texts[i]);
        memcpy(files->paths[i], entry->origin->paths[i], FILE_PATH_SIZE);
        buffer_append(&files->texts[i], originals[i].data,
                      entry->origin_hash != 0 ? originals[i].size : 0);
    }
    if (entry->origin_hash == 0) {
        entry->level.kit->write_files(&entry->level.design, originals, files->texts);
    }
    return files;
}

LevelOrigin *library_export_files(const Library *library)
{
    LevelOrigin *files = compose_files(library->open);
    if (!has_names(library->open)) {
        name_after_title(files, &library->open->level, "");
    }
    return files;
}

bool library_save_file(Library *library)
{
    if (!library->storage->files->write) {
        LevelOrigin *files = library_export_files(library);
        download(library, files);
        origin_destroy(files);
        return true;
    }

    Entry *entry = library->open;
    LevelOrigin *files = compose_files(entry);
    Error error;
    if (!write_to_disk(library, files, &error)) {
        library_say(library, true,
                    F_("To save the level as a file, fix this: {cause}.", ARG_CAUSE(&error)));
        origin_destroy(files);
        return false;
    }
    origin_destroy(entry->origin);
    entry->origin = files;
    entry_match_origin(entry);
    if (entry->level.saving != LEVEL_UNTOUCHED) {
        entry->due[LEVEL_ORIGIN] = true;
        saving_request(library, entry);
    }
    return true;
}
