/* The result of a match on standard output, as a table or as JSON. */
#pragma once

#include "cli/stopwatch.h"

/* All borrowed. */
typedef struct Report {
    const MatchConfig *config;
    const Standings *standings;
    const char *names[MAX_SEATS];
    const ThinkTimes *thinking; /* one per seat; NULL for a replay */
} Report;

void report_print(const Report *report, bool json);
