#include "game/platformer/terrain.h"

#include "game/platformer/blocks.h"

/* Of tiles, with both ends included. */
typedef struct Range {
    int first;
    int last;
} Range;

static Range tiles_between(int low, int high)
{
    return (Range){tile_of(low), tile_of(high - 1)};
}

static inline bool tile_stops(Terrain terrain, int x, int y, bool falling)
{
    Tile tile = stage_tile(terrain.stage, x, y);
    if (tile < TILE_LEDGE) {
        return tile == TILE_SOLID;
    }
    return tile == TILE_LEDGE ? falling : !terrain.state || !block_is_broken(terrain.state, x, y);
}

static inline bool any_tile_stops(Terrain terrain, Range columns, Range rows, bool falling)
{
    for (int x = columns.first; x <= columns.last; x++) {
        for (int y = rows.first; y <= rows.last; y++) {
            if (tile_stops(terrain, x, y, falling)) {
                return true;
            }
        }
    }
    return false;
}

bool terrain_touches_tile(const PlatformerStage *stage, Box box, Tile tile)
{
    Range columns = tiles_between(box.min.x, box.max.x);
    Range rows = tiles_between(box.min.y, box.max.y);
    for (int x = columns.first; x <= columns.last; x++) {
        for (int y = rows.first; y <= rows.last; y++) {
            if (stage_tile(stage, x, y) == tile) {
                return true;
            }
        }
    }
    return false;
}

/* The columns of tiles whose solid entities may reach between two values of x. It is empty if they
 * have none. */
static Range columns_with_solids(const PlatformerStage *stage, int low, int high)
{
    const int *before = stage_solids_before(stage);
    int first = int_clamp(tile_of(low) - 1, 0, stage->level.width);
    int end = int_clamp(tile_of(high) + 1, 0, stage->level.width);
    return (Range){first, before[first] == before[end] ? first - 1 : end - 1};
}

bool terrain_overlaps(Terrain terrain, Box box)
{
    const PlatformerStage *stage = terrain.stage;
    Range columns = columns_with_solids(stage, box.min.x, box.max.x);
    for (int x = columns.first; x <= columns.last; x++) {
        if (box_tree_overlaps(stage_solids_at(stage, x), box)) {
            return true;
        }
    }
    return any_tile_stops(terrain, tiles_between(box.min.x, box.max.x),
                          tiles_between(box.min.y, box.max.y), false);
}

/* Goes through the rows, or the columns, that the leading edge enters. */
static int sweep_tiles(Terrain terrain, Box box, int distance, bool upright)
{
    int step = int_sign(distance);
    int edge = step > 0 ? vec_component(box.max, upright) - 1 : vec_component(box.min, upright);
    int last = tile_of(edge + distance);

    for (int line = tile_of(edge); line != last;) {
        line += step;
        Range entered = {line, line};
        Range beside =
            tiles_between(vec_component(box.min, !upright), vec_component(box.max, !upright));
        if (any_tile_stops(terrain, upright ? beside : entered, upright ? entered : beside,
                           upright && step < 0)) {
            return (step > 0 ? line * TILE - 1 : (line + 1) * TILE) - edge;
        }
    }
    return distance;
}

static int sweep(Terrain terrain, Box box, int distance, bool upright)
{
    const PlatformerStage *stage = terrain.stage;
    distance = sweep_tiles(terrain, box, distance, upright);
    if (distance == 0) {
        return 0;
    }

    int across = upright ? 0 : distance;
    Range columns =
        columns_with_solids(stage, box.min.x + int_min(across, 0), box.max.x + int_max(across, 0));
    for (int x = columns.first; x <= columns.last; x++) {
        distance = box_tree_sweep(stage_solids_at(stage, x), box, distance, upright);
    }
    return distance;
}

int terrain_sweep_x(Terrain terrain, Box box, int distance)
{
    return sweep(terrain, box, distance, false);
}

int terrain_sweep_y(Terrain terrain, Box box, int distance)
{
    return sweep(terrain, box, distance, true);
}

bool terrain_supports_end(Terrain terrain, Box box, int side)
{
    if (side > 0) {
        box.min.x = box.max.x - 1;
    } else {
        box.max.x = box.min.x + 1;
    }
    return terrain_sweep_y(terrain, box, -1) == 0;
}
