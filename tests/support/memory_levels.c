#include "support/memory_levels.h"

#include "base/hash.h"
#include "support/check.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RECORDS "levels/0/"

static int count_files(const MemoryLevels *levels)
{
    return BUFFER_COUNT(&levels->files, MemoryFile);
}

static MemoryFile *file_at(const MemoryLevels *levels, int index)
{
    return (MemoryFile *)levels->files.data + index;
}

static MemoryFile *find_file(const MemoryLevels *levels, const char *path)
{
    for (int i = 0; i < count_files(levels); i++) {
        if (strcmp(file_at(levels, i)->path, path) == 0) {
            return file_at(levels, i);
        }
    }
    return NULL;
}

/* The rest of the file's path, or NULL. */
static const char *under(const MemoryFile *file, const char *prefix)
{
    return strncmp(file->path, prefix, strlen(prefix)) == 0 ? file->path + strlen(prefix) : NULL;
}

static MemoryFile part_of(LevelId id, LevelPart part)
{
    MemoryFile file = {0};
    snprintf(file.path, sizeof file.path, "levels/%d/%" PRIx64, (int)part, id);
    return file;
}

void memory_levels_free(MemoryLevels *levels)
{
    for (int i = 0; i < count_files(levels); i++) {
        buffer_free(&file_at(levels, i)->contents);
    }
    buffer_free(&levels->files);
}

Buffer *memory_file(const MemoryLevels *levels, const char *path)
{
    MemoryFile *file = find_file(levels, path);
    return file ? &file->contents : NULL;
}

Buffer *memory_record(const MemoryLevels *levels, LevelId id)
{
    return memory_file(levels, part_of(id, LEVEL_RECORD).path);
}

const char *memory_text(const MemoryLevels *levels, const char *path)
{
    const Buffer *contents = memory_file(levels, path);
    if (!contents) {
        fail_msg("there is no file %s", path);
        return "";
    }
    return (const char *)contents->data;
}

static void put(MemoryLevels *levels, const char *path, Span bytes)
{
    Buffer *contents = memory_file(levels, path);
    if (!contents) {
        MemoryFile *file = (MemoryFile *)buffer_extend(&levels->files, sizeof *file);
        *file = (MemoryFile){0};
        snprintf(file->path, sizeof file->path, "%s", path);
        contents = &file->contents;
    }
    contents->size = 0;
    buffer_append(contents, bytes.data, bytes.size);
    buffer_put_u8(contents, '\0');
    contents->size--;
}

void memory_write(MemoryLevels *levels, const char *path, const char *text)
{
    put(levels, path, (Span){(const uint8_t *)text, strlen(text)});
}

int memory_count(const MemoryLevels *levels, const char *prefix)
{
    int count = 0;
    for (int i = 0; i < count_files(levels); i++) {
        count += under(file_at(levels, i), prefix) != NULL;
    }
    return count;
}

static bool exists(void *self, const char *path)
{
    return memory_file(self, path) != NULL;
}

static bool read_file(void *self, const char *path, size_t limit, Buffer *bytes, Error *error)
{
    const Buffer *contents = memory_file(self, path);
    if (!contents || contents->size > limit) {
        return error_set(error, "cannot read %s", path);
    }
    buffer_append(bytes, contents->data, contents->size);
    return true;
}

static bool write_file(void *self, const char *path, const Buffer *contents, Error *error)
{
    MemoryLevels *levels = self;
    if (levels->is_full) {
        return error_set(error, "the disk is full");
    }
    put(levels, path, buffer_span(contents));
    return true;
}

static uint64_t draw_number(void *self)
{
    return hash_add(HASH_START, ++((MemoryLevels *)self)->numbers_drawn) | 1;
}

static void list_levels(void *self, ListLevel *list, void *context)
{
    for (int i = 0; i < count_files(self); i++) {
        const MemoryFile *file = file_at(self, i);
        if (under(file, RECORDS)) {
            size_t size = (size_t)int_min((int)file->contents.size, LEVEL_HEAD_SIZE);
            list(context, strtoull(under(file, RECORDS), NULL, 16),
                 (Span){file->contents.data, size});
        }
    }
}

static bool read_level(void *self, LevelId id, LevelPart part, Buffer *bytes, Error *error)
{
    ((MemoryLevels *)self)->reads++;
    return read_file(self, part_of(id, part).path, MAX_LEVEL_PART_SIZE, bytes, error);
}

static WriteResult save_level(void *self, const LevelSave *save, bool wait, Error *error)
{
    MemoryLevels *levels = self;
    if (levels->is_slow && !wait) {
        return WRITE_UNDER_WAY;
    }
    levels->saves++;
    if (levels->fatal_save > 0 && levels->saves >= levels->fatal_save) {
        return WRITE_DONE;
    }
    if (levels->refused_parts >> save->part & 1) {
        error_set(error, "the disk is full");
        return WRITE_FAILED;
    }
    WriteResult result = level_save_check(save, memory_record(levels, save->id));
    if (result != WRITE_DONE) {
        return result;
    }
    return write_file(self, part_of(save->id, save->part).path, &save->bytes, error) ? WRITE_DONE
                                                                                     : WRITE_FAILED;
}

static bool remove_level(void *self, LevelId id, Error *error)
{
    (void)error;
    MemoryLevels *levels = self;
    for (LevelPart part = 0; part < LEVEL_PART_COUNT; part++) {
        MemoryFile *file = find_file(levels, part_of(id, part).path);
        if (file) {
            buffer_free(&file->contents);
            *file = *file_at(levels, count_files(levels) - 1);
            levels->files.size -= sizeof *file;
        }
    }
    return true;
}

const LevelStorage MEMORY_LEVELS = {draw_number, list_levels, read_level, save_level, remove_level};

static void resolve(void *self, const char *path, char absolute[FILE_PATH_SIZE])
{
    (void)self;
    snprintf(absolute, FILE_PATH_SIZE, "%s%s", path[0] == '/' ? "" : "/home/", path);
}

/* A folder is listed once for each run of files in it. */
static bool list_folder(void *self, const char *folder, Buffer *names, Error *error)
{
    (void)error;
    const char *before = "";
    for (int i = 0; i < count_files(self); i++) {
        const char *rest = under(file_at(self, i), folder);
        if (!rest) {
            continue;
        }
        size_t length = strcspn(rest, "/") + (strchr(rest, '/') != NULL);
        if (strncmp(rest, before, length) != 0) {
            buffer_append(names, rest, length);
            buffer_put_u8(names, '\0');
        }
        before = rest;
    }
    return true;
}

static bool export_folder(void *self, char folder[FILE_PATH_SIZE], Error *error)
{
    (void)self;
    (void)error;
    snprintf(folder, FILE_PATH_SIZE, "/exported/");
    return true;
}

const FileAccess MEMORY_DESKTOP_FILES = {
    .exists = exists,
    .read = read_file,
    .write = write_file,
    .resolve = resolve,
    .list = list_folder,
    .export_folder = export_folder,
};

static void ask_for_files(void *self)
{
    ((MemoryLevels *)self)->times_asked++;
}

static void download(void *self, const char *name, Span contents)
{
    MemoryFile file;
    snprintf(file.path, sizeof file.path, "/downloads/%s", name);
    put(self, file.path, contents);
}

const FileAccess MEMORY_BROWSER_FILES = {ask_for_files, download};
