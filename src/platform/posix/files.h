/* Whole files, in and out. Every error names the path. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

enum {
    PATH_SIZE = 4096
};

/* Appends the file to `contents`. One larger than `limit` bytes is refused without being read. */
bool file_read(const char *path, size_t limit, Buffer *contents, Error *error);

/* Writes a new file and renames it into place, so that a crash or a full disk leaves the old one
 * whole. A link is followed, and a device or pipe is simply written to. */
bool file_replace(const char *path, const Buffer *contents, Error *error);

/* Whether file_replace is likely to work, to be asked before a long run rather than after it. */
bool file_check_writable(const char *path, Error *error);

/* Makes the folders that lead to a file. */
bool file_make_parents(const char *path, Error *error);

/* Where the XDG base directory rules put our settings, and our data. */
bool path_in_config(const char *name, char path[PATH_SIZE], Error *error);
bool path_in_data(const char *name, char path[PATH_SIZE], Error *error);
