/* A level that is wider than a heuristic is solved in legs. Each is searched to the heuristic's
 * edge, and only its first half is kept, so that what is kept is known to lead on. */
#include "bot/platformer/solver.h"

#include "base/memory.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A leg ends this far before the heuristic does. */
    EDGE_MARGIN = SCREEN_WIDTH,
    /* No estimate is this low, so being near to an exit does not end a search. */
    NEVER_NEAR = -1,
    SLICE_STEPS = 1 << 20,
};

static const SolverSizes FULL_SIZES = {
    .waiting_cells = 1 << 21,
    .nodes = 1 << 21,
    .seen_slots = 1 << 22,
    .cache_bytes = 1 << 25,
};

/* The large tables are left as they come, since clearing them would touch all their memory. */
Solver *solver_allocate(SolverSizes sizes)
{
    Solver *solver = memory_zeroed(sizeof *solver);
    Heuristic *heuristic = &solver->heuristic;
    heuristic->cell_map.cells =
        memory_zeroed_array(HEURISTIC_MAX_CELLS, sizeof *heuristic->cell_map.cells);
    heuristic->cell_map.capacity = HEURISTIC_MAX_CELLS;
    heuristic->ways =
        memory_uninitialized(sizeof(CostToExit) * HEURISTIC_MAX_CELLS * HEURISTIC_WAYS_PER_CELL);
    heuristic->queue = queue_create(sizes.waiting_cells);

    LevelSearch *search = &solver->search;
    search->nodes = memory_uninitialized((size_t)sizes.nodes * sizeof(Node));
    search->queue = queue_create(sizes.nodes);
    search->seen = memory_zeroed((size_t)sizes.seen_slots * sizeof(uint32_t));
    search->seen_count = sizes.seen_slots;
    search->cache =
        (StateCache){memory_uninitialized((size_t)sizes.cache_bytes), sizes.cache_bytes};
    return solver;
}

void solver_begin(Solver *solver, const PlatformerStage *stage, const PlatformerState *state)
{
    /* The same level gets the same run, whatever came before it. */
    LevelSearch *search = &solver->search;
    if (search->salt != 0) {
        memset(search->seen, 0, (size_t)search->seen_count * sizeof(uint32_t));
        search->salt = 0;
        search->cache.filled = 0;
    }

    solver->verdict = VERDICT_OPEN;
    solver->steps = 0;
    solver->farthest_x = state->heroes[0].position.x;
    solver->run.size = 0;
    solver->trail.size = 0;
    solver->stage = stage;
    solver->phase = SOLVER_FLOODING;
    solver->played = 0;
    reach_begin(&solver->reach, stage);
    state_copy(&solver->state, state);
}

Solver *solver_create(const PlatformerStage *stage, const PlatformerState *state)
{
    Solver *solver = solver_allocate(FULL_SIZES);
    solver_begin(solver, stage, state);
    return solver;
}

void solver_destroy(Solver *solver)
{
    free(solver->heuristic.cell_map.cells);
    free(solver->heuristic.ways);
    free(solver->heuristic.queue.entries);
    free(solver->search.nodes);
    free(solver->search.queue.entries);
    free(solver->search.seen);
    free(solver->search.cache.bytes);
    reach_free(&solver->reach);
    buffer_free(&solver->run);
    buffer_free(&solver->trail);
    free(solver);
}

static void begin_leg(Solver *solver)
{
    heuristic_begin(&solver->heuristic, solver->stage, tile_of(solver->state.camera.x),
                    HEURISTIC_MAX_COLUMNS);
    solver->phase = SOLVER_ESTIMATING;
}

static int go_on_flooding(Solver *solver, int budget)
{
    Reach *reach = &solver->reach;
    int steps = reach_resume(reach, budget);
    if (reach->phase != REACH_DONE) {
        return steps;
    }
    if (!reach->reaches_exit) {
        solver->verdict = reach->exit_exists ? VERDICT_WALLED_OFF : VERDICT_NO_EXIT;
        solver->farthest_x = reach->farthest_x * TILE;
    }
    begin_leg(solver);
    return steps;
}

/* Each search breaks its ties differently. */
static void begin_search(Solver *solver)
{
    const CellMap *cell_map = &solver->heuristic.cell_map;
    SearchGoal target = {NEVER_NEAR, cell_map_reaches_end(cell_map)
                                         ? INT_MAX
                                         : cell_map->right * TILE - EDGE_MARGIN};
    level_search_begin(&solver->search, &solver->heuristic, 0, &solver->state, target,
                       hash_add(solver->search.salt, 1));
    solver->phase = SOLVER_SEARCHING;
}

static int go_on_estimating(Solver *solver, int budget)
{
    int steps = heuristic_resume(&solver->heuristic, budget);
    solver->steps += steps;
    if (solver->heuristic.ready) {
        begin_search(solver);
    }
    return steps;
}

static void extend_run(Solver *solver, int node)
{
    const LevelSearch *search = &solver->search;
    level_search_buttons(search, node,
                         buffer_extend(&solver->run, (size_t)search->nodes[node].ticks));
    solver->phase = SOLVER_PLAYING;
}

static void end_leg(Solver *solver)
{
    const LevelSearch *search = &solver->search;
    int halfway =
        level_search_last_grounded(search, search->best, search->nodes[search->best].ticks / 2);
    extend_run(solver, halfway == ROOT_NODE ? search->best : halfway);
}

static int go_on_searching(Solver *solver, int budget)
{
    LevelSearch *search = &solver->search;
    int steps = level_search_resume(search, budget);
    solver->steps += steps;
    solver->farthest_x = int_max(solver->farthest_x, search->farthest_x);

    switch (search->status) {
    case SEARCH_UNDER_WAY:
        break;
    case SEARCH_WON:
        extend_run(solver, search->best);
        break;
    case SEARCH_ON_TARGET:
        end_leg(solver);
        break;
    case SEARCH_EXHAUSTED:
        solver->verdict = VERDICT_EXHAUSTED;
        break;
    case SEARCH_FULL:
        begin_search(solver);
        break;
    }
    return steps;
}

int solver_play(const Solver *solver, PlatformerState *state, Span *buttons, Buffer *trail,
                int budget)
{
    int steps = 0;
    while (buttons->size > 0 && steps < budget) {
        solo_tick((Solo){solver->stage, 0}, state, *buttons->data++);
        buttons->size--;
        steps += tick_cost(state);
        if (state->tick % TRAIL_TICKS == 0 || buttons->size == 0) {
            Box box = hero_box(&state->heroes[0]);
            Vec middle = {(box.min.x + box.max.x) / 2, (box.min.y + box.max.y) / 2};
            buffer_append(trail, &middle, sizeof middle);
        }
    }
    return steps;
}

static int go_on_playing(Solver *solver, int budget)
{
    Span rest = {solver->run.data + solver->played, solver->run.size - solver->played};
    int steps = solver_play(solver, &solver->state, &rest, &solver->trail, budget);
    solver->played = solver->run.size - rest.size;
    if (solver->state.won) {
        solver->verdict = VERDICT_SOLVED;
    } else if (rest.size == 0) {
        begin_leg(solver);
    }
    return steps;
}

int solver_resume(Solver *solver, int budget)
{
    static int (*const PHASES[])(Solver * solver, int budget) = {
        [SOLVER_FLOODING] = go_on_flooding,
        [SOLVER_ESTIMATING] = go_on_estimating,
        [SOLVER_SEARCHING] = go_on_searching,
        [SOLVER_PLAYING] = go_on_playing,
    };
    assert(solver->verdict == VERDICT_OPEN);
    return PHASES[solver->phase](solver, budget);
}

/* Flooding and playing count as no steps, so the bound does not cut them short. */
void solver_run_until(Solver *solver, int64_t steps)
{
    while (solver->verdict == VERDICT_OPEN) {
        bool is_free = solver->phase == SOLVER_FLOODING || solver->phase == SOLVER_PLAYING;
        int64_t left = is_free ? SLICE_STEPS : steps - solver->steps;
        if (left <= 0) {
            return;
        }
        solver_resume(solver, left < SLICE_STEPS ? (int)left : SLICE_STEPS);
    }
}
