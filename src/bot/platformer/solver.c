/* A level that is wider than a guide is solved in legs. Each is searched to the guide's edge, and
 * only its first half is kept, so that what is kept is known to lead on. */
#include "bot/platformer/solver.h"

#include "base/memory.h"
#include "bot/platformer/reach.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_WAITING_CELLS = 1 << 21,
    MAX_NODES = 1 << 21,
    SEEN_SLOTS = 1 << 22,
    SHELF_BYTES = 1 << 25,

    /* A leg ends this far before the guide does. */
    EDGE_MARGIN = SCREEN_WIDTH,
    /* No estimate is this low, so being near to an exit does not end a search. */
    NEVER_NEAR = -1,
    SLICE_STEPS = 1 << 20,
};

static void begin_leg(Solver *solver, const PlatformerStage *stage)
{
    guide_begin(&solver->guide, stage, tile_of(solver->state.camera.x), GUIDE_MAX_COLUMNS);
    solver->searching = false;
}

static void rule_out_plain_cases(Solver *solver, const PlatformerStage *stage)
{
    Reach reach = reach_measure(stage);
    if (!reach.has_exit) {
        size_t tile_count = (size_t)stage->level.width * (size_t)stage->level.height;
        bool exists = memchr(stage_tiles(stage), TILE_EXIT, tile_count) != NULL;
        solver->verdict = exists ? VERDICT_WALLED_OFF : VERDICT_NO_EXIT;
        solver->farthest_x = reach.farthest_x * TILE;
    }
}

Solver *solver_create(const PlatformerStage *stage, const PlatformerState *state)
{
    Solver *solver = memory_zeroed(sizeof *solver);
    Guide *guide = &solver->guide;
    guide->chart = (Chart){memory_zeroed(GUIDE_MAX_CELLS), GUIDE_MAX_CELLS};
    guide->ways = memory_zeroed(sizeof(Way) * GUIDE_MAX_CELLS * GUIDE_WAYS_PER_CELL);
    guide->queue = queue_create(MAX_WAITING_CELLS);

    Scout *scout = &solver->scout;
    scout->nodes = memory_zeroed(MAX_NODES * sizeof(Node));
    scout->queue = queue_create(MAX_NODES);
    scout->seen = memory_zeroed(SEEN_SLOTS * sizeof(uint32_t));
    scout->seen_count = SEEN_SLOTS;
    scout->shelf = (Shelf){memory_zeroed(SHELF_BYTES), SHELF_BYTES};

    solver->state = *state;
    solver->farthest_x = state->heroes[0].position.x;
    rule_out_plain_cases(solver, stage);
    begin_leg(solver, stage);
    return solver;
}

void solver_destroy(Solver *solver)
{
    free(solver->guide.chart.cells);
    free(solver->guide.ways);
    free(solver->guide.queue.entries);
    free(solver->scout.nodes);
    free(solver->scout.queue.entries);
    free(solver->scout.seen);
    free(solver->scout.shelf.bytes);
    buffer_free(&solver->run);
    free(solver);
}

/* Each search breaks its ties differently. */
static void begin_search(Solver *solver)
{
    const Chart *chart = &solver->guide.chart;
    Target target = {NEVER_NEAR,
                     chart_reaches_end(chart) ? INT_MAX : chart->right * TILE - EDGE_MARGIN};
    scout_begin(&solver->scout, &solver->guide, 0, &solver->state, target,
                hash_add(solver->scout.salt, 1));
    solver->searching = true;
}

static void extend_run(Solver *solver, int node)
{
    const Scout *scout = &solver->scout;
    size_t ticks = (size_t)scout->nodes[node].ticks;
    Buttons *buttons = buffer_extend(&solver->run, ticks);
    scout_spell(scout, node, buttons);

    for (size_t tick = 0; tick < ticks; tick++) {
        solo_tick(scout->solo, &solver->state, buttons[tick]);
    }
}

static void end_leg(Solver *solver)
{
    const Scout *scout = &solver->scout;
    int halfway = scout_foothold(scout, scout->best, scout->nodes[scout->best].ticks / 2);
    extend_run(solver, halfway == ROOT_NODE ? scout->best : halfway);
    begin_leg(solver, scout->solo.stage);
}

static void go_on_searching(Solver *solver, int budget)
{
    Scout *scout = &solver->scout;
    solver->steps += scout_resume(scout, budget);
    solver->farthest_x = int_max(solver->farthest_x, scout->farthest_x);

    switch (scout->status) {
    case SCOUT_UNDER_WAY:
        break;
    case SCOUT_WON:
        extend_run(solver, scout->best);
        solver->verdict = VERDICT_SOLVED;
        break;
    case SCOUT_ON_TARGET:
        end_leg(solver);
        break;
    case SCOUT_EXHAUSTED:
        solver->verdict = VERDICT_EXHAUSTED;
        break;
    case SCOUT_FULL:
        begin_search(solver);
        break;
    }
}

void solver_run_until(Solver *solver, int64_t steps)
{
    while (solver->verdict == VERDICT_OPEN && solver->steps < steps) {
        int budget =
            steps - solver->steps < SLICE_STEPS ? (int)(steps - solver->steps) : SLICE_STEPS;
        if (!solver->guide.ready) {
            solver->steps += guide_resume(&solver->guide, budget);
        } else if (!solver->searching) {
            begin_search(solver);
        } else {
            go_on_searching(solver, budget);
        }
    }
}
