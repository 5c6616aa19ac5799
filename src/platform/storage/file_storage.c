#include "platform/storage/file_storage.h"

#include "base/hash.h"
#include "base/memory.h"
#include "platform/os/clock.h"
#include "platform/os/console.h"
#include "platform/os/files.h"
#include "platform/storage/ini_store.h"
#include "platform/storage/level_folder.h"
#include "platform/storage/own_files.h"
#include "platform/storage/replay_folder.h"

#include <stdlib.h>
#include <unistd.h>

#define REPLAY_FOLDER "replays"
#define LEVEL_FOLDER "levels"

typedef struct FileStorage {
    bool loaded; /* so the settings' mistakes have been reported */
    FileWriter replay_writer;
    LevelWriter level_writer;
    Hash last_number;
} FileStorage;

/* The window may be closing, with no screen left to show the error on. */
static bool reported(bool succeeded, const Error *error)
{
    if (!succeeded) {
        console_report(error->text);
    }
    return succeeded;
}

static bool load_values(void *self, AcceptValue *accept, void *context, Error *error)
{
    FileStorage *storage = self;
    char path[PATH_SIZE];
    bool again = storage->loaded;
    storage->loaded = true;
    return path_in_config(SETTINGS_FILE, path, error) &&
           (again ? ini_store_reload : ini_store_load)(path, accept, context, error);
}

static bool save_values(void *self, const StoredValue values[], int count, MergeValue *merge,
                        Error *error)
{
    (void)self;
    char path[PATH_SIZE];
    return reported(path_in_config(SETTINGS_FILE, path, error) &&
                        ini_store_merge(path, values, count, merge, error),
                    error);
}

static bool keep_replay(void *self, char name[REPLAY_NAME_SIZE], const Buffer *file, bool complete,
                        Error *error)
{
    FileStorage *storage = self;
    char folder[PATH_SIZE];
    bool kept = path_in_data(REPLAY_FOLDER, folder, error) &&
                replay_folder_save(folder, &storage->replay_writer, name, file, complete, error);
    return complete ? reported(kept, error) : kept;
}

static int list_replays(void *self, KeptReplay replays[KEPT_REPLAYS])
{
    (void)self;
    char folder[PATH_SIZE];
    Error error;
    return path_in_data(REPLAY_FOLDER, folder, &error) ? replay_folder_list(folder, replays) : 0;
}

static bool read_replay(void *self, const char *name, Buffer *file, Error *error)
{
    (void)self;
    char folder[PATH_SIZE];
    return path_in_data(REPLAY_FOLDER, folder, error) &&
           replay_folder_read(folder, name, file, error);
}

static uint64_t draw_number(void *self)
{
    FileStorage *storage = self;
    Hash salt = hash_add_int(hash_add(storage->last_number, (uint64_t)time(NULL)), getpid());
    storage->last_number = hash_add(salt, (uint64_t)clock_nanoseconds());
    return storage->last_number | 1;
}

static void list_levels(void *self, ListLevel *list, void *context)
{
    (void)self;
    char folder[PATH_SIZE];
    if (path_in_data(LEVEL_FOLDER, folder, &(Error){0})) {
        level_folder_list(folder, list, context);
    }
}

static bool read_level(void *self, LevelId id, LevelPart part, Buffer *bytes, Error *error)
{
    (void)self;
    char folder[PATH_SIZE];
    return path_in_data(LEVEL_FOLDER, folder, error) &&
           level_folder_read(folder, id, part, bytes, error);
}

static WriteResult save_level(void *self, const LevelSave *save, bool wait, Error *error)
{
    FileStorage *storage = self;
    char folder[PATH_SIZE];
    return path_in_data(LEVEL_FOLDER, folder, error)
               ? level_folder_save(folder, &storage->level_writer, save, wait, error)
               : WRITE_FAILED;
}

static bool remove_level(void *self, LevelId id, Error *error)
{
    (void)self;
    char folder[PATH_SIZE];
    return path_in_data(LEVEL_FOLDER, folder, error) && level_folder_remove(folder, id, error);
}

static const LevelStorage LEVELS = {draw_number, list_levels, read_level, save_level, remove_level};

Storage file_storage_open(void)
{
    return (Storage){
        .self = memory_zeroed(sizeof(FileStorage)),
        .load_values = load_values,
        .save_values = save_values,
        .keep_replay = keep_replay,
        .list_replays = list_replays,
        .read_replay = read_replay,
        .levels = &LEVELS,
        .files = &OWN_FILES,
    };
}

void file_storage_close(Storage *storage)
{
    FileStorage *files = storage->self;
    if (files) {
        file_writer_wait(&files->replay_writer);
    }
    free(files);
    *storage = (Storage){0};
}
