#include "observation/tanks/wall_grid.h"

#include "game/tanks/walls.h"

static uint8_t tile_of(int tank_arms, int shot_arms, int arms)
{
    return (uint8_t)((tank_arms & arms ? TILE_STOPS_TANKS : 0) |
                     (shot_arms & arms ? TILE_STOPS_SHOTS : 0));
}

static void mark_breakables(WallGrid *grid, const TankMap *map)
{
    for (int edge = 0; edge < 2 * map->width * map->height; edge++) {
        if (map->edges[edge] == EDGE_BREAKABLE) {
            int cell = edge_cell(edge);
            int beside = edge_side(edge) == SIDE_EAST ? 1 : grid->stride;
            ptrdiff_t inside =
                wall_grid_cell(grid, cell % map->width, cell / map->width) - grid->tiles;
            uint8_t *tile = &grid->tiles[inside + beside];
            *tile |= *tile ? TILE_BREAKABLE : 0;
        }
    }
}

void wall_grid_build(WallGrid *grid, const TanksStage *stage, const TanksState *state)
{
    const Maze *barriers = tanks_barriers(stage, state);
    const Maze *walls = tanks_walls(stage, state);
    int stride = grid->stride = 2 * walls->width + 1;
    for (int row = 0; row <= walls->height; row++) {
        for (int column = 0; column <= walls->width; column++) {
            uint8_t *post = &grid->tiles[2 * (ptrdiff_t)(row * stride + column)];
            int tank_arms = barriers->arms[row][column];
            int shot_arms = walls->arms[row][column];
            post[0] = tile_of(tank_arms, shot_arms, ARMS_LEVEL | ARMS_UPRIGHT);
            if (column < walls->width) {
                post[1] = tile_of(tank_arms, shot_arms, ARM_EAST);
            }
            if (row < walls->height) {
                post[stride] = tile_of(tank_arms, shot_arms, ARM_SOUTH);
            }
            if (column < walls->width && row < walls->height) {
                post[stride + 1] = 0;
            }
        }
    }
    if (stage->has_special_walls) {
        mark_breakables(grid, &stage->map);
    }
}
