/* Looks for a run by one player from the start to an exit, without losing a life. A Solver owns its
 * memory from solver_create to solver_destroy, and borrows the stage. */
#pragma once

#include "bot/platformer/reach.h"
#include "bot/platformer/search.h"

typedef enum SolverVerdict {
    VERDICT_OPEN,
    VERDICT_SOLVED,
    VERDICT_NO_EXIT,
    VERDICT_WALLED_OFF,
    VERDICT_EXHAUSTED, /* it ran out of things to try */
    VERDICT_KINDS,
} SolverVerdict;

typedef enum SolverPhase {
    SOLVER_FLOODING,
    SOLVER_ESTIMATING,
    SOLVER_SEARCHING,
    SOLVER_PLAYING, /* what it has added to its run */
} SolverPhase;

/* Of its tables. With smaller ones it needs more steps for a hard level. */
typedef struct SolverSizes {
    int waiting_cells;
    int nodes;
    int seen_slots; /* a power of two */
    int cache_bytes;
} SolverSizes;

enum {
    TRAIL_TICKS = 4
};

typedef struct Solver {
    SolverVerdict verdict;
    int64_t steps; /* of estimating and searching */
    int farthest_x;
    Buffer run;   /* the buttons of every tick, whole once it is solved */
    Buffer trail; /* see solver_play */

    const PlatformerStage *stage;
    SolverPhase phase;
    Reach reach;
    Heuristic heuristic;
    LevelSearch search;
    size_t played;         /* how much of the run */
    PlatformerState state; /* after that */
} Solver;

/* With no level yet. */
Solver *solver_allocate(SolverSizes sizes);
/* Forgets any earlier level. The state is the first of a round. It plays seat 0. */
void solver_begin(Solver *solver, const PlatformerStage *stage, const PlatformerState *state);
/* Both, with tables that are large enough for any level. */
Solver *solver_create(const PlatformerStage *stage, const PlatformerState *state);
void solver_destroy(Solver *solver);

/* Works on its present phase until that ends or the budget is spent. It must have no verdict.
 * Returns the steps that it took, even those that `steps` leaves out. */
int solver_resume(Solver *solver, int budget);
/* Goes on until it has a verdict, or has taken that many steps in all. */
void solver_run_until(Solver *solver, int64_t steps);

/* Takes buttons off the span and plays them on a state of its level, until they or the budget run
 * out. Returns the steps that it took. The trail gets a Vec for the hero's middle every
 * TRAIL_TICKS, and at the last button. */
int solver_play(const Solver *solver, PlatformerState *state, Span *buttons, Buffer *trail,
                int budget);
