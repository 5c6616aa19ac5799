/* From an entity as a file has it to the one that a level holds. Each step depends only on the
 * entity and the tiles above it. */
#pragma once

#include "game/platformer/level.h"

/* Tiles in any order. It borrows them. */
typedef struct TileGrid {
    const uint8_t *corner; /* the lower left one */
    int width;
    int height;
    Vec step; /* in the array, to the next tile on the right and to the one above */
} TileGrid;

/* Turns the DIR of an aimed type, which must not be zero, into its velocity. */
EntityPlacement placement_aimed(EntityPlacement placement);

/* The right end of a level is a wall, and whatever moves has to start clear of it. */
int placement_x_within(EntityPlacement placement, int width);

/* The first height, from its own upward, at which it is not buried. */
int placement_lifted_y(EntityPlacement placement, TileGrid grid);
