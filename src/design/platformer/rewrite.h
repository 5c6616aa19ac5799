/* Writes one of a design's files by going through its original, and changing only what differs. */
#pragma once

#include "design/design.h"
#include "game/platformer/draft.h"

/* All of it is borrowed. A level that never had files has an empty original, of 0 by 0 tiles. */
typedef struct Rewrite {
    const Design *design;
    const Draft *old; /* what both originals say */
    Span original;
    const char *line_end; /* the original's */
    Buffer *out;          /* empty at first */
} Rewrite;

/* In rewrite_tiles.c. */
void rewrite_tiles(const Rewrite *rewrite);
/* In rewrite_entities.c. */
void rewrite_entities(const Rewrite *rewrite);
