#include "game/platformer/terrain.h"

/* Of tiles or of indices, with both ends included. */
typedef struct Range {
    int first;
    int last;
} Range;

static Range tiles_between(int low, int high)
{
    return (Range){tile_of(low), tile_of(high - 1)};
}

static bool any_tile_is(const PlatformerStage *stage, Range columns, Range rows, Tile tile)
{
    for (int x = columns.first; x <= columns.last; x++) {
        for (int y = rows.first; y <= rows.last; y++) {
            if (stage_tile(stage, x, y) == tile) {
                return true;
            }
        }
    }
    return false;
}

bool terrain_touches_tile(const PlatformerStage *stage, Box box, Tile tile)
{
    return any_tile_is(stage, tiles_between(box.min.x, box.max.x),
                       tiles_between(box.min.y, box.max.y), tile);
}

/* The indices of the solid entities that may reach between two values of x. */
static Range solids_between(const PlatformerStage *stage, int low, int high)
{
    const int *before = stage_solids_before(stage);
    int width = stage->level.width;
    return (Range){before[int_clamp(tile_of(low) - 1, 0, width)],
                   before[int_clamp(tile_of(high) + 1, 0, width)] - 1};
}

bool terrain_overlaps(const PlatformerStage *stage, Box box)
{
    Range solids = solids_between(stage, box.min.x, box.max.x);
    for (int i = solids.first; i <= solids.last; i++) {
        if (boxes_overlap(box, stage_solids(stage)[i])) {
            return true;
        }
    }
    return terrain_touches_tile(stage, box, TILE_SOLID);
}

static int along(Vec vec, bool upright)
{
    return upright ? vec.y : vec.x;
}

/* Goes through the rows, or the columns, that the leading edge enters. */
static int sweep_tiles(const PlatformerStage *stage, Box box, int distance, bool upright)
{
    int step = int_sign(distance);
    int edge = step > 0 ? along(box.max, upright) - 1 : along(box.min, upright);
    int last = tile_of(edge + distance);

    for (int line = tile_of(edge); line != last;) {
        line += step;
        Range entered = {line, line};
        Range beside = tiles_between(along(box.min, !upright), along(box.max, !upright));
        if (any_tile_is(stage, upright ? beside : entered, upright ? entered : beside,
                        TILE_SOLID)) {
            return (step > 0 ? line * TILE - 1 : (line + 1) * TILE) - edge;
        }
    }
    return distance;
}

static int sweep(const PlatformerStage *stage, Box box, int distance, bool upright)
{
    distance = sweep_tiles(stage, box, distance, upright);
    int across = upright ? 0 : distance;
    Range solids =
        solids_between(stage, box.min.x + int_min(across, 0), box.max.x + int_max(across, 0));

    for (int i = solids.first; i <= solids.last; i++) {
        Box solid = stage_solids(stage)[i];
        int gap_ahead = along(solid.min, upright) - along(box.max, upright);
        int gap_behind = along(box.min, upright) - along(solid.max, upright);
        bool in_line = along(box.min, !upright) < along(solid.max, !upright) &&
                       along(solid.min, !upright) < along(box.max, !upright);
        if (in_line && gap_ahead >= 0) {
            distance = int_min(distance, gap_ahead);
        } else if (in_line && gap_behind >= 0) {
            distance = int_max(distance, -gap_behind);
        }
    }
    return distance;
}

int terrain_sweep_x(const PlatformerStage *stage, Box box, int distance)
{
    return sweep(stage, box, distance, false);
}

int terrain_sweep_y(const PlatformerStage *stage, Box box, int distance)
{
    return sweep(stage, box, distance, true);
}

bool terrain_supports_end(const PlatformerStage *stage, Box box, int side)
{
    if (side > 0) {
        box.min.x = box.max.x - 1;
    } else {
        box.max.x = box.min.x + 1;
    }
    return terrain_sweep_y(stage, box, -1) == 0;
}
