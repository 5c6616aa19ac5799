/* My levels as files in a folder: ID.level, and beside it any ID.origin. Saves run on another
 * thread, and processes take turns by a lock on the folder. No file with another kind of name is
 * ever listed or removed. */
#pragma once

#include "platform/os/files.h"
#include "profile/level_storage.h"

#include <pthread.h>
#include <stdatomic.h>

/* Zeroed, it is idle. It must not be moved or dropped while a save is under way. */
typedef struct LevelWriter {
    const LevelSave *save; /* NULL while it is idle */
    char folder[PATH_SIZE];
    bool has_thread;
    pthread_t thread;
    atomic_bool finished;
    WriteResult result;
    Error error;
} LevelWriter;

/* Each is the function of that name in a LevelStorage. */
void level_folder_list(const char *folder, ListLevel *list, void *context);
bool level_folder_read(const char *folder, LevelId id, LevelPart part, Buffer *bytes, Error *error);
WriteResult level_folder_save(const char *folder, LevelWriter *writer, const LevelSave *save,
                              bool wait, Error *error);
bool level_folder_remove(const char *folder, LevelId id, Error *error);
