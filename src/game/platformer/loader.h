/* Turns the two text files of a level into its packed form. docs/levels.md has the format. */
#pragma once

#include "game/platformer/level.h"
#include "game/platformer/scanner.h"

enum {
    LEVEL_MAX_FILE_SIZE = 16 * 1024 * 1024
};

/* All of it is borrowed for the call. */
typedef struct LevelSource {
    const char *title;
    SourceFile tiles;
    SourceFile entities;
    int number; /* in the campaign, or 0 */
    /* May be NULL. A warning reads "FILE:LINE: warning: ...". */
    void (*warn)(void *context, const Error *warning);
    void *context;
} LevelSource;

/* An error reads "FILE:LINE: cause", and adds nothing to `packed`. */
bool level_load(const LevelSource *source, Buffer *packed, Error *error);
