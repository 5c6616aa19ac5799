/* Plays a match with no window, as fast as it can, on one thread per job. */
#pragma once

#include "lab/observer.h"
#include "lab/record_file.h"
#include "lab/think_times.h"
#include "referee/lineup.h"

#include <stdio.h>

enum {
    MAX_JOBS = 64
};

typedef struct ParallelMatchPlan {
    Lineup lineup; /* with no people in it */
    MatchConfig config;
    int jobs;
    ProgramLimits limits;
    RecordFile *record; /* borrowed; it gets the rounds that have finished, every few seconds */
    FILE *trace;        /* borrowed, and open for appending; may be NULL */
    ObservationRequest observation; /* for the trace: a valid one, or one with no kind */
} ParallelMatchPlan;

typedef struct ParallelMatchResult {
    Standings standings;
    ThinkTimes thinking[MAX_SEATS];
    Buffer replay; /* the file, if anything was recorded; the caller frees it */
} ParallelMatchResult;

typedef struct ParallelMatch ParallelMatch;

/* Blocks the interrupts. The plan is borrowed until parallel_match_finish, which also reports any
 * failure to start. All of these calls must come from one thread. */
ParallelMatch *parallel_match_start(const ParallelMatchPlan *plan);

/* Returns true if play goes on after that long, which must be less than a second, and false as soon
 * as the match is over, has failed or is interrupted. */
bool parallel_match_wait(ParallelMatch *match, int milliseconds);

/* How much of the goal's count has been reached. */
int parallel_match_progress(ParallelMatch *match);

/* Call once parallel_match_wait has returned false. It lets the external bots exit, and frees the
 * match. After a failure or an interrupt, the result holds what was played until then. */
bool parallel_match_finish(ParallelMatch *match, ParallelMatchResult *result, Error *error);
