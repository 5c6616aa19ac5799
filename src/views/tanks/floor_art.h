/* The floor of an arena, with its theme's decoration. */
#pragma once

#include "views/tanks/picture.h"

/* It borrows both pointers. */
typedef struct ArenaFloor {
    const ArenaTheme *theme;
    const Maze *maze; /* for its size */
    uint64_t seed;    /* of the decoration */
    float upright;    /* as in a Picture */
} ArenaFloor;

void floor_draw(Canvas *canvas, ArenaFloor ground);
