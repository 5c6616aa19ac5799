/* A stretch of a level as a grid of cells, one a tile, marked with what matters to finding a way.
 * It is drawn a little at a time. It borrows its storage and the stage. */
#pragma once

#include "game/platformer/level.h"

enum {
    CELL_WALL = 1 << 0,
    CELL_PERCH = 1 << 1,  /* there is something to stand on */
    CELL_HAZARD = 1 << 2, /* best avoided, but there may be room to pass */
    CELL_BOUNCE = 1 << 3, /* a mush walks here, to bounce off */
    CELL_EXIT = 1 << 4,
    CELL_UPGRADE = 1 << 5,  /* the higher jump */
    CELL_OBSTACLE = 1 << 6, /* most of a column, which is not quite a wall */
    CELL_BLOCK = 1 << 7,
    CELL_ON_LEDGE = 1 << 8, /* there is no way down from it */
    CELL_SPRING = 1 << 9,
    CELL_RIDE = 1 << 10,  /* a platform comes by, to stand on here */
    CELL_FLYER = 1 << 11, /* one comes by, to bounce off */
    CELL_WEAPON = 1 << 12,
};

typedef uint16_t Cell;

typedef struct CellMap {
    Cell *cells; /* column by column from the bottom, with a border of walls all round */
    int capacity;

    const PlatformerStage *stage;
    int left;  /* the first column of the level that it covers */
    int right; /* the first that it does not */
    int rows;  /* with the border: also how far apart two cells are that lie side by side */

    int next_column;
    int next_placement;
    bool marking_bounces;
} CellMap;

/* Whether it is as good as a solid tile. */
static inline bool placement_fills_tile(const EntityPlacement *placement)
{
    return ENTITY_TYPES[placement->kind].solid && placement->position.x % TILE == 0 &&
           placement->position.y % TILE == 0;
}

/* How many columns of that stage fit in so many cells. */
int cell_map_columns_in(const PlatformerStage *stage, int cells);

/* It covers as many of those columns as it has room for. */
void cell_map_begin(CellMap *cell_map, const PlatformerStage *stage, int left, int columns);
bool cell_map_is_drawn(const CellMap *cell_map);
/* Returns the steps that it took. */
int cell_map_draw_more(CellMap *cell_map);

/* The nearest cell to a tile. */
static inline int cell_map_cell(const CellMap *cell_map, int x, int y)
{
    int column = int_clamp(x, cell_map->left, cell_map->right - 1) - cell_map->left + 1;
    return column * cell_map->rows + int_clamp(y + 1, 1, cell_map->rows - 2);
}

/* For whatever has its tile's lower left corner there. */
static inline int cell_map_nearest_cell(const CellMap *cell_map, Vec position)
{
    return cell_map_cell(cell_map, tile_of(position.x + TILE / 2), tile_of(position.y + TILE / 2));
}

/* Where a hero is who stands on a platform with that position. */
static inline int cell_map_ride_cell(const CellMap *cell_map, Vec position)
{
    return cell_map_cell(cell_map, tile_of(position.x + TILE / 2), tile_of(position.y + TILE));
}

/* The tile of a cell. */
static inline Vec cell_map_tile(const CellMap *cell_map, int cell)
{
    return (Vec){cell_map->left + cell / cell_map->rows - 1, cell % cell_map->rows - 1};
}

/* Whether a mush can walk from one to the other. */
bool cell_map_share_floor(const CellMap *cell_map, int cell, int other);

static inline bool cell_map_reaches_end(const CellMap *cell_map)
{
    return cell_map->right == cell_map->stage->level.width;
}
