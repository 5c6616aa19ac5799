#include "platform/storage/level_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define HEX_4 "[0-9a-f][0-9a-f][0-9a-f][0-9a-f]"
#define ID_PATTERN HEX_4 HEX_4 HEX_4 HEX_4
#define RECORD_SUFFIX ".level"

static const char *const SUFFIXES[LEVEL_PART_COUNT] = {RECORD_SUFFIX, ".origin"};

static void path_of(const char *folder, LevelId id, LevelPart part, char path[PATH_SIZE])
{
    snprintf(path, PATH_SIZE, "%.4000s/%016" PRIx64 "%s", folder, id, SUFFIXES[part]);
}

/* Leaves the reason for a failure in errno. */
static bool read_head(const char *path, Buffer *head)
{
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) {
        return false;
    }
    uint8_t bytes[LEVEL_HEAD_SIZE];
    ssize_t size = read(file, bytes, sizeof bytes);
    buffer_append(head, bytes, size > 0 ? (size_t)size : 0);
    close(file);
    return size >= 0;
}

void level_folder_list(const char *folder, ListLevel *list, void *context)
{
    DIR *entries = opendir(folder);
    if (!entries) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (fnmatch(ID_PATTERN RECORD_SUFFIX, entry->d_name, 0) == 0) {
            char path[PATH_SIZE];
            Buffer head = {0};
            LevelId id = strtoull(entry->d_name, NULL, 16);
            path_of(folder, id, LEVEL_RECORD, path);
            read_head(path, &head);
            list(context, id, buffer_span(&head));
            buffer_free(&head);
        }
    }
    closedir(entries);
}

bool level_folder_read(const char *folder, LevelId id, LevelPart part, Buffer *bytes, Error *error)
{
    char path[PATH_SIZE];
    path_of(folder, id, part, path);
    return file_read(path, MAX_LEVEL_PART_SIZE, bytes, error);
}

/* Under the lock nobody else is writing, so any temporary file is what a crash has left. */
static void remove_temporaries(const char *folder)
{
    DIR *entries = opendir(folder);
    if (!entries) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (fnmatch(ID_PATTERN ".*.[0-9]*" TEMPORARY_SUFFIX, entry->d_name, 0) == 0) {
            unlinkat(dirfd(entries), entry->d_name, 0);
        }
    }
    closedir(entries);
}

static WriteResult save_under_lock(const char *folder, const LevelSave *save, Error *error)
{
    char path[PATH_SIZE];
    Buffer head = {0};
    path_of(folder, save->id, LEVEL_RECORD, path);
    bool exists = read_head(path, &head);
    if (!exists && errno != ENOENT) {
        file_fail(error, FILE_READ, path);
        return WRITE_FAILED;
    }
    WriteResult result = level_save_check(save, exists ? &head : NULL);
    buffer_free(&head);
    if (result != WRITE_DONE) {
        return result;
    }

    remove_temporaries(folder);
    path_of(folder, save->id, save->part, path);
    return file_replace(path, &save->bytes, error) ? WRITE_DONE : WRITE_FAILED;
}

static void *write_level(void *argument)
{
    LevelWriter *writer = argument;
    char path[PATH_SIZE];
    int lock = 0;
    path_of(writer->folder, writer->save->id, LEVEL_RECORD, path);
    writer->result = WRITE_FAILED;
    if (file_make_parents(path, &writer->error) && folder_lock(path, &lock, &writer->error)) {
        writer->result = save_under_lock(writer->folder, writer->save, &writer->error);
        folder_unlock(lock);
    }
    writer->finished = true;
    return NULL;
}

WriteResult level_folder_save(const char *folder, LevelWriter *writer, const LevelSave *save,
                              bool wait, Error *error)
{
    if (!writer->save) {
        writer->save = save;
        writer->finished = false;
        snprintf(writer->folder, sizeof writer->folder, "%s", folder);
        writer->has_thread = pthread_create(&writer->thread, NULL, write_level, writer) == 0;
        if (!writer->has_thread) {
            write_level(writer);
        }
    }
    if (!writer->finished && !wait) {
        return WRITE_UNDER_WAY;
    }

    if (writer->has_thread) {
        pthread_join(writer->thread, NULL);
    }
    writer->save = NULL;
    *error = writer->error;
    return writer->result;
}

bool level_folder_remove(const char *folder, LevelId id, Error *error)
{
    char path[PATH_SIZE];
    int lock = 0;
    path_of(folder, id, LEVEL_RECORD, path);
    if (!folder_lock(path, &lock, error)) {
        return false;
    }

    bool removed = true;
    for (LevelPart part = 0; removed && part < LEVEL_PART_COUNT; part++) {
        path_of(folder, id, part, path);
        removed = unlink(path) == 0 || errno == ENOENT || file_fail(error, FILE_DELETE, path);
    }
    folder_unlock(lock);
    return removed;
}
