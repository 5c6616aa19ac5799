#include "design/platformer/route_search.h"

#include "game/platformer/platformer.h"
#include "game/platformer/round.h"
#include "game/platformer/rules.h"

enum {
    /* It gives up after this many steps in which it has not got a tile farther right. */
    PATIENCE_STEPS = 2000000,
    /* Between two showings of the route so far. A short level is solved before the first. */
    TRACE_STEPS = 100000,

    SLICE_STEPS = 100,
    /* A step that clears a table may have to wait for the system to provide its memory. */
    CLEARING_WEIGHT = 5,
    NO_COLUMN = -1,
};

static const SolverSizes SIZES = {
    .waiting_cells = 1 << 19,
    .nodes = 1 << 18,
    .seen_slots = 1 << 18,
    .cache_bytes = 1 << 22,
};

void route_search_free(RouteSearch *search)
{
    if (search->solver) {
        solver_destroy(search->solver);
    }
    buffer_free(&search->route);
    buffer_free(&search->buttons);
    buffer_free(&search->trail);
    search->solver = NULL;
}

void route_search_begin(RouteSearch *search, PlatformerStage *stage)
{
    RoundSetup setup = {rules_standard(&PLATFORMER_GAME.rulebook), .seat_count = 1};
    setup.rules.values[PLATFORMER_TIME_LIMIT] = 0;
    search->state = (PlatformerState){0};
    platformer_start_on_stage(stage, &search->state, &setup);

    search->solver = search->solver ? search->solver : solver_allocate(SIZES);
    solver_begin(search->solver, stage, &search->state);
    search->verdict = ROUTE_SEARCHING;
    search->route.size = 0;
    search->farthest_x = NO_COLUMN;
    search->farthest_at = 0;
    search->traced_at = 0;
    search->giving_up = false;
    search->tracing = false;
}

/* The solver's own trail, and then more. */
static void set_route(RouteSearch *search, Span more)
{
    search->route.size = 0;
    buffer_append(&search->route, search->solver->trail.data, search->solver->trail.size);
    buffer_append(&search->route, more.data, more.size);
    search->revision++;
}

static void begin_trace(RouteSearch *search)
{
    const LevelSearch *level_search = &search->solver->search;
    search->buttons.size = 0;
    level_search_buttons(
        level_search, level_search->best,
        buffer_extend(&search->buttons, (size_t)level_search->nodes[level_search->best].ticks));

    state_copy(&search->state, &search->solver->state);
    Box box = hero_box(&search->state.heroes[0]);
    Vec middle = {(box.min.x + box.max.x) / 2, (box.min.y + box.max.y) / 2};
    search->trail.size = 0;
    buffer_append(&search->trail, &middle, sizeof middle);
    search->rest = buffer_span(&search->buttons);
    search->traced_at = search->solver->steps;
    search->tracing = true;
}

static void trace(RouteSearch *search, int budget)
{
    if (search->rest.size > 0) {
        solver_play(search->solver, &search->state, &search->rest, &search->trail, budget);
    } else {
        set_route(search, buffer_span(&search->trail));
        search->tracing = false;
        search->verdict = search->giving_up ? ROUTE_GIVEN_UP : ROUTE_SEARCHING;
    }
}

static bool is_clearing(const Solver *solver)
{
    const Heuristic *heuristic = &solver->heuristic;
    return solver->reach.phase == REACH_CLEARING ||
           (solver->phase == SOLVER_ESTIMATING &&
            heuristic->next_column < heuristic->cell_map.right);
}

static void run_solver(Solver *solver, int budget)
{
    while (budget > 0 && solver->verdict == VERDICT_OPEN) {
        int weight = is_clearing(solver) ? CLEARING_WEIGHT : 1;
        budget -= weight * solver_resume(solver, SLICE_STEPS);
    }
}

/* Each leg of a long level starts well behind where the last one ended, so it is timed afresh. */
static void note_progress(RouteSearch *search)
{
    const Solver *solver = search->solver;
    int x = solver->phase == SOLVER_SEARCHING ? tile_of(solver->search.farthest_x) : NO_COLUMN;
    if (x == NO_COLUMN || x > search->farthest_x) {
        search->farthest_x = x;
        search->farthest_at = solver->steps;
    }
}

static void solve(RouteSearch *search, int budget)
{
    Solver *solver = search->solver;
    run_solver(solver, budget);
    note_progress(search);

    if (solver->verdict == VERDICT_SOLVED) {
        set_route(search, (Span){0});
        search->ticks = (int)solver->run.size;
        search->verdict = ROUTE_FINISHES;
    } else if (solver->verdict == VERDICT_WALLED_OFF) {
        set_route(search, (Span){0});
        search->last_open = tile_of(solver->farthest_x);
        search->verdict = ROUTE_WALLED_OFF;
    } else if (solver->phase == SOLVER_SEARCHING) {
        search->giving_up =
            solver->verdict != VERDICT_OPEN || solver->steps - search->farthest_at > PATIENCE_STEPS;
        if (search->giving_up || solver->steps - search->traced_at > TRACE_STEPS) {
            begin_trace(search);
        }
    }
}

void route_search_resume(RouteSearch *search, int budget)
{
    (search->tracing ? trace : solve)(search, budget);
}
