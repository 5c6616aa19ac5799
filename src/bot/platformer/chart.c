#include "bot/platformer/chart.h"

#include <string.h>

enum {
    BORDERS = 2,
    /* Above the level, where a jump from its top row goes. */
    SKY_ROWS = 4,
    CELLS_PER_STEP = 32,
};

void chart_begin(Chart *chart, const PlatformerStage *stage, int left, int columns)
{
    int rows = stage->level.height + SKY_ROWS + BORDERS;
    columns = int_min(columns, chart->capacity / rows - BORDERS);
    *chart = (Chart){
        .cells = chart->cells,
        .capacity = chart->capacity,
        .stage = stage,
        .left = left,
        .right = int_min(left + columns, stage->level.width),
        .rows = rows,
        .next_column = left,
        .next_placement = stage_first_placement_from(stage, left * TILE),
    };

    int last_border = (chart->right - left + 1) * rows;
    memset(chart->cells, CELL_WALL, (size_t)rows);
    memset(&chart->cells[last_border], CELL_WALL, (size_t)rows);
}

static int draw_column(Chart *chart, int x)
{
    uint8_t *cells = &chart->cells[chart_cell(chart, x, 0)];
    int height = chart->rows - BORDERS;
    Tile below = TILE_EMPTY;
    for (int y = 0; y < height; y++) {
        Tile tile = stage_tile(chart->stage, x, y);
        cells[y] = (tile == TILE_SOLID ? CELL_WALL : 0) | (tile == TILE_EXIT ? CELL_EXIT : 0) |
                   (below == TILE_SOLID ? CELL_PERCH : 0);
        below = tile;
    }
    cells[-1] = CELL_WALL;
    cells[height] = CELL_WALL;
    return 1 + height / CELLS_PER_STEP;
}

static void mark_fixture(Chart *chart, const Placement *placement)
{
    const EntityType *type = &ENTITY_TYPES[placement->kind];
    uint8_t *cell = &chart->cells[chart_nearest_cell(chart, placement->position)];
    if (type->solid) {
        cell[0] |= placement_fills_tile(placement) ? CELL_WALL : CELL_OBSTACLE;
        cell[1] |= CELL_PERCH;
    } else if (type->fixture && type->touch == TOUCH_HURT) {
        cell[0] |= CELL_HAZARD;
    } else if (type->powers & POWER_HIGH_JUMP) {
        cell[0] |= CELL_UPGRADE;
    }
}

/* Returns how many cells it marked. */
static int mark_beat(Chart *chart, int cell, int stride)
{
    int count = 0;
    for (; (chart->cells[cell] & (CELL_WALL | CELL_OBSTACLE | CELL_PERCH | CELL_SPRING)) ==
           CELL_PERCH;
         count++) {
        chart->cells[cell] |= CELL_SPRING;
        cell += stride;
    }
    return count;
}

/* A mush has fallen to its floor by the time that anyone comes. Returns the cells looked at. */
static int mark_spring(Chart *chart, const Placement *placement)
{
    if (ENTITY_TYPES[placement->kind].touch != TOUCH_HURT_UNLESS_STOMPED) {
        return 0;
    }
    int start = chart_nearest_cell(chart, placement->position);
    int cell = start;
    while (!(chart->cells[cell] & (CELL_WALL | CELL_PERCH))) {
        cell--;
    }
    int marked = mark_beat(chart, cell, chart->rows);
    return start - cell +
           (marked > 0 ? marked + mark_beat(chart, cell - chart->rows, -chart->rows) : 0);
}

static bool has_placements_left(const Chart *chart)
{
    return chart->next_placement < chart->stage->level.placement_count &&
           stage_placements(chart->stage)[chart->next_placement].position.x < chart->right * TILE;
}

bool chart_is_drawn(const Chart *chart)
{
    return chart->marking_springs && !has_placements_left(chart);
}

/* The springs come last, because a mush turns at a column. */
int chart_draw_more(Chart *chart)
{
    if (chart->next_column < chart->right) {
        return draw_column(chart, chart->next_column++);
    }
    if (!has_placements_left(chart)) {
        chart->marking_springs = true;
        chart->next_placement = stage_first_placement_from(chart->stage, chart->left * TILE);
        return 1;
    }

    const Placement *placement = &stage_placements(chart->stage)[chart->next_placement++];
    if (chart->marking_springs) {
        return 1 + mark_spring(chart, placement) / CELLS_PER_STEP;
    }
    mark_fixture(chart, placement);
    return 1;
}

bool chart_share_floor(const Chart *chart, int cell, int other)
{
    if ((other - cell) % chart->rows != 0) {
        return false;
    }
    int stride = int_sign(other - cell) * chart->rows;
    while (cell != other && (chart->cells[cell + stride] & CELL_SPRING)) {
        cell += stride;
    }
    return cell == other;
}
