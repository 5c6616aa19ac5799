#include "platform/posix/storage.h"

#include "platform/posix/console.h"
#include "platform/posix/files.h"
#include "platform/posix/ini_store.h"
#include "platform/posix/replay_shelf.h"

#define SETTINGS_FILE "settings.ini"
#define REPLAY_FOLDER "replays"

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
    (void)self;
    char path[PATH_SIZE];
    return path_in_config(SETTINGS_FILE, path, error) &&
           ini_store_load(path, accept, context, error);
}

static bool save_values(void *self, const StoredValue values[], int count, Error *error)
{
    (void)self;
    char path[PATH_SIZE];
    return reported(path_in_config(SETTINGS_FILE, path, error) &&
                        ini_store_save(path, values, count, error),
                    error);
}

static bool keep_replay(void *self, const Buffer *file, Error *error)
{
    (void)self;
    char folder[PATH_SIZE];
    return reported(path_in_data(REPLAY_FOLDER, folder, error) && shelf_keep(folder, file, error),
                    error);
}

static int list_replays(void *self, KeptReplay replays[KEPT_REPLAYS])
{
    (void)self;
    char folder[PATH_SIZE];
    Error error;
    return path_in_data(REPLAY_FOLDER, folder, &error) ? shelf_list(folder, replays) : 0;
}

static bool read_replay(void *self, const char *name, Buffer *file, Error *error)
{
    (void)self;
    char folder[PATH_SIZE];
    return path_in_data(REPLAY_FOLDER, folder, error) && shelf_read(folder, name, file, error);
}

void storage_provide(Platform *platform)
{
    platform->load_values = load_values;
    platform->save_values = save_values;
    platform->keep_replay = keep_replay;
    platform->list_replays = list_replays;
    platform->read_replay = read_replay;
}
