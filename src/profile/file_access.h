/* How a platform reaches the player's own files. Each function gets the `self` of its Storage, and
 * borrows its pointers for the call. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

enum {
    FILE_PATH_SIZE = 4096
};

typedef struct FileAccess {
    /* A browser has only these two. The files that it asks for come through client_open_file. */
    void (*ask_for_files)(void *self);
    void (*download)(void *self, const char *name, Span contents);

    /* A desktop has only the rest. */
    bool (*exists)(void *self, const char *path);
    bool (*read)(void *self, const char *path, size_t limit, Buffer *contents, Error *error);
    /* Wholly or not at all. */
    bool (*write)(void *self, const char *path, const Buffer *contents, Error *error);
    /* Makes a path absolute. An empty one gives the working folder. */
    void (*resolve)(void *self, const char *path, char absolute[FILE_PATH_SIZE]);
    /* Appends the names in order, each with its NUL. A folder's ends in a slash. */
    bool (*list)(void *self, const char *folder, Buffer *names, Error *error);
    /* The folder for the files of levels that come from none. It is made if need be, and ends in
     * a slash. */
    bool (*export_folder)(void *self, char folder[FILE_PATH_SIZE], Error *error);
} FileAccess;
