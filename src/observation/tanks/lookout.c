#include "observation/tanks/lookout.h"

#include "game/tanks/flags.h"
#include "game/tanks/hill.h"

#include <string.h>

static void update_walls(TanksCache *cache, const TanksStage *stage, const TanksState *state)
{
    size_t edges = stage->has_special_walls ? 2 * (size_t)maze_cell_count(&stage->maze) : 0;
    if (cache->is_built && (edges == 0 || memcmp(cache->hits, state->special.hits, edges) == 0)) {
        return;
    }

    memcpy(cache->hits, state->special.hits, edges);
    wall_grid_build(&cache->grid, stage, state);
    cell_exits_find(&cache->exits, &stage->maze, &cache->grid);
    for (int seat = 0; seat < stage->seat_count; seat++) {
        cache->trees[seat].root = NO_CELL;
        cache->surroundings[seat].pose = (Pose){0};
    }
    cache->is_built = true;
}

Lookout lookout_from(const Viewpoint *viewpoint)
{
    const TanksStage *stage = viewpoint->stage;
    const TanksState *state = viewpoint->state;
    TanksCache *cache = viewpoint->cache;
    int seat = viewpoint->seat;
    Pose pose = state->tanks[seat].pose;

    update_walls(cache, stage, state);
    PathTree *tree = &cache->trees[seat];
    int cell = maze_cell_at(&stage->maze, pose.position);
    if (tree->root != cell) {
        path_tree_grow(tree, &stage->maze, &cache->exits, cell);
    }

    SeatSet others = 0;
    for (int other = 0; other < stage->seat_count; other++) {
        others |= other != seat && tank_shows(stage, state, other) ? seat_bit(other) : 0;
    }
    return (Lookout){stage,
                     state,
                     &cache->grid,
                     tree,
                     seat,
                     pose,
                     heading_direction(pose.heading),
                     .enemies = others & (SeatSet)~stage->allies[seat],
                     .allies = others & stage->allies[seat]};
}

bool lookout_path_to(const Lookout *lookout, Vec goal, Path *path)
{
    return path_tree_find(lookout->tree, &lookout->stage->maze, lookout->pose.position, goal, path);
}

bool lookout_path_to_nearest(const Lookout *lookout, SeatSet tanks, Path *path)
{
    bool found = false;
    for (unsigned rest = tanks; rest; rest &= rest - 1) {
        Path next;
        Vec goal = lookout->state->tanks[__builtin_ctz(rest)].pose.position;
        if (lookout_path_to(lookout, goal, &next) && (!found || next.length < path->length)) {
            *path = next;
            found = true;
        }
    }
    return found;
}

bool lookout_path_to_objective(const Lookout *lookout, Path *path)
{
    const TanksStage *stage = lookout->stage;
    const TanksState *state = lookout->state;
    if (stage->rules.mode == MODE_HILL) {
        return lookout_path_to(lookout, maze_cell_centre(&stage->maze, hill_cell(stage, state, 0)),
                               path);
    }
    if (stage->rules.mode != MODE_FLAG) {
        return false;
    }

    int side = stage->sides[lookout->seat];
    bool carries = seat_carries_flag(stage, state, lookout->seat);
    return lookout_path_to(
        lookout, carries ? flag_home(stage, side) : state->mode.flags[1 - side].position, path);
}
