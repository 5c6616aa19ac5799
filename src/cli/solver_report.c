#include "cli/solver_report.h"

#include "cli/progress_bar.h"
#include "game/platformer/rules.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    PROGRESS_STEPS = 1000000
};

static const struct {
    const char *name;
    const char *reason;
} VERDICTS[VERDICT_KINDS] = {
    [VERDICT_OPEN] = {"bound", "the search hit its bound, which --steps raises"},
    [VERDICT_SOLVED] = {"solved"},
    [VERDICT_NO_EXIT] = {"no_exit", "the level has no exit"},
    [VERDICT_WALLED_OFF] = {"walled_off", "every exit is walled off, or too high to reach"},
    [VERDICT_EXHAUSTED] = {"exhausted", "the search ran out of things to try"},
};

static int level_width(const Solver *solver)
{
    return solver->stage->level.width;
}

void solver_report_progress(Solver *solver, int64_t bound)
{
    ProgressBar bar = {0};
    int width = level_width(solver);
    for (int64_t steps = PROGRESS_STEPS; steps < bound && solver->verdict == VERDICT_OPEN;
         steps += PROGRESS_STEPS) {
        solver_run_until(solver, steps);
        int x = tile_of(solver->farthest_x);
        progress_bar_show(&bar, x, width, "x = %d of %d, with %d %% of the steps used", x, width,
                          (int)(solver->steps * 100 / bound));
    }
    solver_run_until(solver, bound);
    progress_bar_erase(&bar);
}

void solver_report_add_json(const Solver *solver, json_t *object)
{
    bool solved = solver->verdict == VERDICT_SOLVED;
    json_object_set_new(object, "solved", json_boolean(solved));
    json_object_set_new(object, "verdict", json_string(VERDICTS[solver->verdict].name));
    json_object_set_new(object, "steps", json_integer(solver->steps));
    json_object_set_new(object, "farthest_x", json_integer(tile_of(solver->farthest_x)));
    if (solved) {
        json_object_set_new(object, "ticks", json_integer((json_int_t)solver->run.size));
    }
}

bool solver_report_verdict(const Solver *solver, bool quiet, Error *error)
{
    if (solver->verdict != VERDICT_SOLVED) {
        return error_set(error, "not solved: %s; it got to x = %d of %d in %" PRId64 " steps",
                         VERDICTS[solver->verdict].reason, tile_of(solver->farthest_x),
                         level_width(solver), solver->steps);
    }
    if (!quiet) {
        printf("Solved in %" PRId64 " steps: a run of %.2f s that loses no life\n", solver->steps,
               (double)solver->run.size / TICKS_PER_SECOND);
    }
    return true;
}
