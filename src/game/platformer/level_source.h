/* The two text files of a level, and where warnings about them go. docs/levels.md has the format.
 */
#pragma once

#include "game/platformer/scanner.h"

enum {
    LEVEL_MAX_FILE_SIZE = 16 * 1024 * 1024
};

/* All of it is borrowed for as long as the level is being loaded. */
typedef struct LevelSource {
    const char *title;
    SourceFile tiles;
    SourceFile entities;
    int number; /* in the campaign, or 0 */
    /* May be NULL. A warning is for the console, and reads "FILE:LINE: warning: ...". */
    void (*warn)(void *context, const Error *warning);
    void *context;
} LevelSource;

/* `file` is one of the source's two. */
void level_source_warn(const LevelSource *source, SourceFile file, int line, const char *format,
                       ...) PRINTF_LIKE(4);
