#include "cli/solving.h"

#include "cli/progress.h"
#include "game/platformer/platformer.h"
#include "game/platformer/rules.h"
#include "platform/posix/files.h"
#include "referee/referee.h"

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
    return solver->guide.chart.stage->level.width;
}

void solving_run(Solver *solver, int64_t bound)
{
    Progress progress = {0};
    int width = level_width(solver);
    for (int64_t steps = PROGRESS_STEPS; steps < bound && solver->verdict == VERDICT_OPEN;
         steps += PROGRESS_STEPS) {
        solver_run_until(solver, steps);
        int x = tile_of(solver->farthest_x);
        progress_show(&progress, x, width, "x = %d of %d, with %d %% of the steps used", x, width,
                      (int)(solver->steps * 100 / bound));
    }
    solver_run_until(solver, bound);
    progress_erase(&progress);
}

void solving_add_json(const Solver *solver, json_t *object)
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

bool solving_explain(const Solver *solver, bool quiet, Error *error)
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

static bool play_run(Referee *referee, Span run, Error *error)
{
    match_begin_round(&referee->match, 1);
    match_skip_wait(&referee->match);
    for (size_t tick = 0; tick < run.size; tick++) {
        Buttons buttons[MAX_SEATS] = {run.data[tick]};
        if (!referee_tick(referee, buttons, NULL, error)) {
            return false;
        }
    }
    return true;
}

bool solving_record(const Solver *solver, Span level, const char *path, Error *error)
{
    MatchConfig config = {
        .game = &PLATFORMER_GAME,
        .rules = rules_standard(&PLATFORMER_GAME.rulebook),
        .seat_count = 1,
        .goal = {GOAL_ROUNDS, 1},
        .level = level,
        .names = {"Solver"},
    };
    config.rules.values[PLATFORMER_TIME_LIMIT] = 0;
    Referee referee = referee_create(&config);

    Buffer file = {0};
    bool played = play_run(&referee, buffer_span(&solver->run), error);
    referee_write_replay(&referee, &file);
    bool saved = played && file_replace(path, &file, error);

    buffer_free(&file);
    referee_destroy(&referee);
    return saved;
}
