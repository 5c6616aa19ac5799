/* A stretch of a level as a grid of cells, one a tile, marked with what matters to finding a way.
 * It is drawn a little at a time. It borrows its storage and the stage. */
#pragma once

#include "game/platformer/level.h"

enum {
    CELL_WALL = 1 << 0,
    CELL_PERCH = 1 << 1,  /* there is something to stand on */
    CELL_HAZARD = 1 << 2, /* best avoided, but there may be room to pass */
    CELL_SPRING = 1 << 3, /* a mush walks here, to bounce off */
    CELL_EXIT = 1 << 4,
    CELL_UPGRADE = 1 << 5,  /* the higher jump */
    CELL_OBSTACLE = 1 << 6, /* most of a column, which is not quite a wall */
};

typedef struct Chart {
    uint8_t *cells; /* column by column from the bottom, with a border of walls all round */
    int capacity;

    const PlatformerStage *stage;
    int left;  /* the first column of the level that it covers */
    int right; /* the first that it does not */
    int rows;  /* with the border: also how far apart two cells are that lie side by side */

    int next_column;
    int next_placement;
    bool marking_springs;
} Chart;

/* It covers as many of those columns as it has room for. */
void chart_begin(Chart *chart, const PlatformerStage *stage, int left, int columns);
bool chart_is_drawn(const Chart *chart);
/* Returns the steps that it took. */
int chart_draw_more(Chart *chart);

/* The nearest cell to a tile. */
static inline int chart_cell(const Chart *chart, int x, int y)
{
    int column = int_clamp(x, chart->left, chart->right - 1) - chart->left + 1;
    return column * chart->rows + int_clamp(y + 1, 1, chart->rows - 2);
}

/* For whatever has its tile's lower left corner there. */
static inline int chart_nearest_cell(const Chart *chart, Vec position)
{
    return chart_cell(chart, tile_of(position.x + TILE / 2), tile_of(position.y + TILE / 2));
}

/* Whether a mush can walk from one to the other. */
bool chart_share_floor(const Chart *chart, int cell, int other);

static inline bool chart_reaches_end(const Chart *chart)
{
    return chart->right == chart->stage->level.width;
}
