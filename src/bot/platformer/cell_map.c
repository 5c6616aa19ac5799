#include "bot/platformer/cell_map.h"

#include <stdlib.h>

enum {
    BORDERS = 2,
    /* Above the level, where a jump from its top row goes. */
    SKY_ROWS = 4,
    CELLS_PER_STEP = 32,
    PLACES_PER_STEP = 8,
};

static int rows_for(const PlatformerStage *stage)
{
    return stage->level.height + SKY_ROWS + BORDERS;
}

int cell_map_columns_in(const PlatformerStage *stage, int cells)
{
    return cells / rows_for(stage) - BORDERS;
}

/* How far outside its columns something may be placed, and still come into them. */
static int margin_of(const PlatformerStage *stage)
{
    return stage->has_tracks ? MAX_TRAVEL : 0;
}

static int first_placement(const PlatformerStage *stage, int left)
{
    return stage_first_placement_from(stage, left * TILE - margin_of(stage));
}

void cell_map_begin(CellMap *cell_map, const PlatformerStage *stage, int left, int columns)
{
    int rows = rows_for(stage);
    columns = int_min(columns, cell_map_columns_in(stage, cell_map->capacity));
    *cell_map = (CellMap){
        .cells = cell_map->cells,
        .capacity = cell_map->capacity,
        .stage = stage,
        .left = left,
        .right = int_min(left + columns, stage->level.width),
        .rows = rows,
        .next_column = left,
        .next_placement = first_placement(stage, left),
    };

    int last_border = (cell_map->right - left + 1) * rows;
    for (int y = 0; y < rows; y++) {
        cell_map->cells[y] = CELL_WALL;
        cell_map->cells[last_border + y] = CELL_WALL;
    }
}

/* What a tile makes of its own cell, and of the one above. */
static const Cell MARKS_WITHIN[TILE_KINDS] = {
    [TILE_SOLID] = CELL_WALL, [TILE_EXIT] = CELL_EXIT, [TILE_BLOCK] = CELL_BLOCK};
static const Cell MARKS_ABOVE[TILE_KINDS] = {[TILE_SOLID] = CELL_PERCH,
                                             [TILE_LEDGE] = CELL_PERCH | CELL_ON_LEDGE,
                                             [TILE_BLOCK] = CELL_PERCH};

static int draw_column(CellMap *cell_map, int x)
{
    Cell *cells = &cell_map->cells[cell_map_cell(cell_map, x, 0)];
    int height = cell_map->rows - BORDERS;
    Tile below = TILE_EMPTY;
    for (int y = 0; y < height; y++) {
        Tile tile = stage_tile(cell_map->stage, x, y);
        cells[y] = MARKS_WITHIN[tile] | MARKS_ABOVE[below];
        below = tile;
    }
    cells[-1] = CELL_WALL;
    cells[height] = CELL_WALL;
    return 1 + height / CELLS_PER_STEP;
}

static void mark_fixture(CellMap *cell_map, const EntityPlacement *placement)
{
    const EntityType *type = &ENTITY_TYPES[placement->kind];
    Cell *cell = &cell_map->cells[cell_map_nearest_cell(cell_map, placement->position)];
    if (type->solid) {
        cell[0] |= placement_fills_tile(placement) ? CELL_WALL : CELL_OBSTACLE;
        cell[1] |= CELL_PERCH;
    } else if (type->fixture && type->touch == TOUCH_HURT) {
        cell[0] |= CELL_HAZARD;
    } else if (type->powers & POWER_HIGH_JUMP) {
        cell[0] |= CELL_UPGRADE;
    } else if (type->powers & POWER_SHOT) {
        cell[0] |= CELL_WEAPON;
    } else if (type->touch == TOUCH_LAUNCH) {
        cell[0] |= CELL_SPRING;
    }
}

static bool covers(const CellMap *cell_map, int x)
{
    return x >= cell_map->left * TILE && x < cell_map->right * TILE;
}

/* Returns how many places it looked at. */
static int mark_track(CellMap *cell_map, const EntityPlacement *placement)
{
    Vec travel = placement->aim;
    int gaps = 1 + int_max(abs(travel.x), abs(travel.y)) / (TILE / 2);
    for (int i = 0; i <= gaps; i++) {
        Vec place = vec_add(placement->position, (Vec){travel.x * i / gaps, travel.y * i / gaps});
        if (!covers(cell_map, place.x + TILE / 2)) {
            continue;
        }
        if (placement->kind == ENTITY_PLATFORM) {
            cell_map->cells[cell_map_ride_cell(cell_map, place)] |= CELL_RIDE;
        } else {
            cell_map->cells[cell_map_nearest_cell(cell_map, place)] |= CELL_FLYER;
        }
    }
    return gaps;
}

/* Returns how many cells it marked. */
static int mark_patrol(CellMap *cell_map, int cell, int stride)
{
    int count = 0;
    for (; (cell_map->cells[cell] &
            (CELL_WALL | CELL_BLOCK | CELL_OBSTACLE | CELL_PERCH | CELL_BOUNCE)) == CELL_PERCH;
         count++) {
        cell_map->cells[cell] |= CELL_BOUNCE;
        cell += stride;
    }
    return count;
}

/* A mush has fallen to its floor before a player gets to it. Returns the cells looked at. */
static int mark_bounce(CellMap *cell_map, const EntityPlacement *placement)
{
    if (ENTITY_TYPES[placement->kind].touch != TOUCH_HURT_UNLESS_STOMPED) {
        return 0;
    }
    int start = cell_map_nearest_cell(cell_map, placement->position);
    int cell = start;
    while (!(cell_map->cells[cell] & (CELL_WALL | CELL_PERCH))) {
        cell--;
    }
    int marked = mark_patrol(cell_map, cell, cell_map->rows);
    return start - cell +
           (marked > 0 ? marked + mark_patrol(cell_map, cell - cell_map->rows, -cell_map->rows)
                       : 0);
}

static bool has_placements_left(const CellMap *cell_map)
{
    return cell_map->next_placement < cell_map->stage->level.placement_count &&
           stage_placements(cell_map->stage)[cell_map->next_placement].position.x <
               cell_map->right * TILE + margin_of(cell_map->stage);
}

bool cell_map_is_drawn(const CellMap *cell_map)
{
    return cell_map->marking_bounces && !has_placements_left(cell_map);
}

/* The bounces come last, because a mush turns at a column. */
int cell_map_draw_more(CellMap *cell_map)
{
    if (cell_map->next_column < cell_map->right) {
        return draw_column(cell_map, cell_map->next_column++);
    }
    if (!has_placements_left(cell_map)) {
        cell_map->marking_bounces = true;
        cell_map->next_placement = first_placement(cell_map->stage, cell_map->left);
        return 1;
    }

    const EntityPlacement *placement =
        &stage_placements(cell_map->stage)[cell_map->next_placement++];
    if (ENTITY_TYPES[placement->kind].motion == MOTION_TRACK) {
        return cell_map->marking_bounces ? 1
                                         : 1 + mark_track(cell_map, placement) / PLACES_PER_STEP;
    }
    if (!covers(cell_map, placement->position.x)) {
        return 1;
    }
    if (cell_map->marking_bounces) {
        return 1 + mark_bounce(cell_map, placement) / CELLS_PER_STEP;
    }
    mark_fixture(cell_map, placement);
    return 1;
}

bool cell_map_share_floor(const CellMap *cell_map, int cell, int other)
{
    if ((other - cell) % cell_map->rows != 0) {
        return false;
    }
    int stride = int_sign(other - cell) * cell_map->rows;
    while (cell != other && (cell_map->cells[cell + stride] & CELL_BOUNCE)) {
        cell += stride;
    }
    return cell == other;
}
