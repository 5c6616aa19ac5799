/* Where a platform keeps a player's things: named values, replays and levels. Other windows or tabs
 * may use the same storage at the same time. Pointers are borrowed for the call. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

enum {
    STORED_NAME_SIZE = 32,
    STORED_TEXT_SIZE = 128
};

typedef struct StoredValue {
    char section[STORED_NAME_SIZE];
    char key[STORED_NAME_SIZE];
    char text[STORED_TEXT_SIZE];
} StoredValue;

/* Takes one stored value, or says what is wrong with it. */
typedef bool AcceptValue(void *context, const StoredValue *value, Error *error);

/* Combines a value that is about to be saved with the text that it is to replace. */
typedef void MergeValue(StoredValue *value, const char *stored_text);

enum {
    KEPT_REPLAYS = 20,
    REPLAY_NAME_SIZE = 64
};

typedef struct KeptReplay {
    char name[REPLAY_NAME_SIZE];
    char when[32]; /* for people */
} KeptReplay;

typedef struct Storage {
    void *self;

    /* Offers every stored value. Those refused are skipped, and the first is described. */
    bool (*load_values)(void *self, AcceptValue *accept, void *context, Error *error);
    /* Changes these values and leaves all the others as they are. `merge` may be NULL. */
    bool (*save_values)(void *self, const StoredValue values[], int count, MergeValue *merge,
                        Error *error);

    /* Stores a replay under its name. An empty name is filled in with a new one. Unless the replay
     * is `complete`, this does not wait for the disk, and may fail without saying so. */
    bool (*keep_replay)(void *self, char name[REPLAY_NAME_SIZE], const Buffer *file, bool complete,
                        Error *error);
    /* The last KEPT_REPLAYS to be given names are kept, and listed newest first. */
    int (*list_replays)(void *self, KeptReplay replays[KEPT_REPLAYS]);
    bool (*read_replay)(void *self, const char *name, Buffer *file, Error *error);
    /* These two are NULL where the kept replays are files already. The first hands one to the
     * player. The second asks for one, which comes later through client_watch. */
    void (*download_replay)(void *self, const char *name);
    void (*ask_for_replay)(void *self);

    const struct LevelStorage *levels; /* profile/level_storage.h */
    const struct FileAccess *files;    /* profile/file_access.h */
} Storage;
