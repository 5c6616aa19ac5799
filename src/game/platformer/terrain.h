/* Boxes against all that is solid and never moves: the tiles and the columns. A ledge stops only
 * what comes down on it. */
#pragma once

#include "game/platformer/state.h"

/* It borrows both. */
typedef struct Terrain {
    const PlatformerStage *stage;
    const PlatformerState *state; /* which blocks are broken; NULL for none */
} Terrain;

static inline Terrain tick_terrain(const Tick *tick)
{
    return (Terrain){tick->stage, tick->state};
}

/* How much of a move along one axis a box can make. Every tile on the way is looked at, so no speed
 * slips through. Whatever the box overlaps already does not stop it. */
int terrain_sweep_x(Terrain terrain, Box box, int distance);
int terrain_sweep_y(Terrain terrain, Box box, int distance);

bool terrain_overlaps(Terrain terrain, Box box);
/* As the stage has the tiles. */
bool terrain_touches_tile(const PlatformerStage *stage, Box box, Tile tile);

/* Whether there is ground right under that end of a box; `side` is -1 for left and 1 for right. */
bool terrain_supports_end(Terrain terrain, Box box, int side);
