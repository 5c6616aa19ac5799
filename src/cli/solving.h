/* The solver at the command line: its progress, its result in words, and its run as a replay. */
#pragma once

#include "base/error.h"
#include "bot/platformer/solver.h"

#include <jansson.h>

/* Runs it to a verdict or to the bound, and shows how far it is on a terminal. */
void solving_run(Solver *solver, int64_t bound);

void solving_add_json(const Solver *solver, json_t *object);
/* A success goes to standard output, and a failure to `error`. Returns whether it was solved. */
bool solving_explain(const Solver *solver, bool quiet, Error *error);

/* The level is the packed one that was solved. */
bool solving_record(const Solver *solver, Span level, const char *path, Error *error);
