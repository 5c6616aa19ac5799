/* Whole files, in and out. Every error names the path. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

enum {
    PATH_SIZE = 4096
};

typedef enum FileAction {
    FILE_READ,
    FILE_WRITE,
    FILE_CREATE,
    FILE_DELETE,
} FileAction;

/* Says what could not be done, and why by errno. Returns false. */
bool file_fail(Error *error, FileAction action, const char *path);

/* Appends the file to `contents`. One larger than `limit` bytes is refused without being read. */
bool file_read(const char *path, size_t limit, Buffer *contents, Error *error);

/* Writes a new file and renames it into place, so that a crash or a full disk leaves the old one
 * whole. Permissions are kept, a link is followed, and a device or pipe is simply written to. */
bool file_replace(const char *path, const Buffer *contents, Error *error);

/* The new file is PATH.PID with this after it. Only a crash leaves one behind. */
#define TEMPORARY_SUFFIX ".new"

/* Whether it is a device or a pipe, where each write adds to the last. */
bool file_is_stream(const char *path);
/* Whether it is a regular file that is not empty. */
bool file_has_contents(const char *path);
/* Whether two paths lead to one file or pipe, which need not exist yet. Devices never count. */
bool file_is_same(const char *path, const char *other_path);

/* Whether file_replace is likely to work, to be asked before a long run rather than after it. */
bool file_check_writable(const char *path, Error *error);

/* Makes the folders that lead to a file. */
bool file_make_parents(const char *path, Error *error);

/* Locks the folder that a file is in against other processes that lock it too. */
bool folder_lock(const char *path, int *lock, Error *error);
void folder_unlock(int lock);

/* Where the XDG base directory rules put our settings, and our data. */
bool path_in_config(const char *name, char path[PATH_SIZE], Error *error);
bool path_in_data(const char *name, char path[PATH_SIZE], Error *error);
