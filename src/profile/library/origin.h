/* The files that a level was last read from or written to. Their text keeps the comments, and shows
 * whether someone else has changed them since. A LevelOrigin is on the heap until origin_destroy.
 */
#pragma once

#include "design/kit.h"
#include "profile/file_access.h"
#include "profile/storage.h"

typedef struct LevelOrigin {
    /* Absolute on a desktop, and only names in a browser. Those of a duplicate are empty. */
    char paths[MAX_LEVEL_FILES][FILE_PATH_SIZE];
    Buffer texts[MAX_LEVEL_FILES];
} LevelOrigin;

LevelOrigin *origin_create(void);
/* Takes NULL too. */
void origin_destroy(LevelOrigin *origin);

Hash origin_hash(const LevelOrigin *origin);
void origin_write(const LevelOrigin *origin, Buffer *out);
/* NULL for bytes that are none. */
LevelOrigin *origin_read(Span bytes);

/* The part after the last slash. */
const char *path_name(const char *path);
/* The length of a path without its suffix. */
int path_stem_length(const char *path);

/* The kit whose files have that path's suffix, and which of them it is. NULL if there is none. */
const DesignKit *path_kit(const char *path, int *file, Error *error);

/* Names all the files after one of them. */
void origin_name_after(LevelOrigin *origin, const DesignKit *kit, const char *path);
/* Reads the texts as a design, which is not yet committed. */
bool origin_parse(const LevelOrigin *origin, const DesignKit *kit, Design *design, Error *error);

/* Reads the level that a file on a desktop is part of. With `may_be_new`, a level whose files are
 * all missing or empty starts blank. Returns NULL on failure. */
LevelOrigin *origin_open(const Storage *storage, const char *path, bool may_be_new, Design *design,
                         Error *error);
