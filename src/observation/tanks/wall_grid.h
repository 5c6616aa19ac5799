/* The maze as a grid of tiles, for following straight lines through it.
 *
 * Narrow rows and columns, as wide as a wall is thick, take turns with wide ones for the insides of
 * the cells. So every wall and post is exactly one tile. Making the narrow ones wider grows the
 * walls by a shell's radius, as the rules do, and needs no other grid. */
#pragma once

#include "game/tanks/state.h"

enum {
    TILE_STOPS_TANKS = 1,
    TILE_STOPS_SHOTS = 2,
    TILE_BREAKABLE = 4,
    WALL_GRID_MAX_SIDE = 2 * MAZE_MAX_SIDE + 1,
};

typedef struct WallGrid {
    int stride;
    uint8_t tiles[WALL_GRID_MAX_SIDE * WALL_GRID_MAX_SIDE];
} WallGrid;

void wall_grid_build(WallGrid *grid, const TanksStage *stage, const TanksState *state);

/* The tile of a cell's inside. Its walls are the four tiles next to it. */
static inline const uint8_t *wall_grid_cell(const WallGrid *grid, int column, int row)
{
    return &grid->tiles[(2 * row + 1) * grid->stride + 2 * column + 1];
}
