/* A level while it is being loaded: each step of the loader fills in or corrects part of it. */
#pragma once

#include "game/platformer/level.h"
#include "game/platformer/level_source.h"

#include <stdlib.h>

/* The placement comes first, so that placements_compare sorts these too. */
typedef struct DraftEntity {
    EntityPlacement placement;
    int line;
} DraftEntity;

/* It owns the arrays until draft_free. */
typedef struct Draft {
    const LevelSource *source;
    LevelHeader header;
    uint8_t *tiles; /* row by row from the top */
    DraftEntity *entries;
    int player_line; /* 0 if there is none */
    bool may_lack_player;
    bool long_numbering;
} Draft;

static inline void draft_free(Draft *draft)
{
    free(draft->tiles);
    free(draft->entries);
}
