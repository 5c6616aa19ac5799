/* A level on disk. For tanks it is NAME.map, and for the platformer NAME.lvl, with NAME.ents beside
 * it. Wherever these take a path, they take a level's link too. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "base/hash.h"
#include "game/game.h"
#include "platform/os/files.h"

typedef struct LevelWarnings {
    int count;
    Error first;
} LevelWarnings;

/* A file is never taken for a link, whatever its name. */
bool level_files_is_link(const char *path);

/* The game whose levels have that path's suffix, or that of a good link; otherwise NULL. */
const Game *level_files_game(const char *path);

/* Prints nothing. */
bool level_files_read(const Game *game, const char *path, Buffer *packed, Error *error);
/* Prints its warnings, and any error, as "FILE:LINE: message". `warnings` may be NULL. */
bool level_files_load(const Game *game, const char *path, Buffer *packed, LevelWarnings *warnings,
                      Error *error);

/* The same for a level of any game. Returns that, or NULL. */
const Game *level_files_load_any(const char *path, Buffer *packed, Error *error);

/* NAME.ents for NAME.lvl. Returns false if the path is not that of a level. */
bool level_files_entities_path(const char *path, char entities[PATH_SIZE]);

/* Changes whenever either file is saved, comes or goes. */
Hash level_files_stamp(const char *path);
