/* What a design holds, counted strip by strip, so that an edit has only its own strips counted
 * again. Zeroed, a Survey knows nothing. It owns its memory until survey_free. */
#pragma once

#include "design/findings.h"
#include "design/platformer/pieces.h"

enum {
    /* The checks look at no more entities than this in one column, so that a column is always quick
     * work. Painting puts at most one in each cell. */
    MAX_PILE = 2 * LEVEL_MAX_HEIGHT
};

typedef struct SurveyCounts {
    int starts;
    Vec start; /* the place of one */
    int exit_columns;
    Vec exit; /* a cell of the rightmost */
    int piles;
    Vec pile;       /* a cell in a column with more than MAX_PILE */
    int placements; /* no start, and nothing past MAX_PILE, */
    int solids;     /* and those of them that are solid */
} SurveyCounts;

typedef struct Survey {
    Buffer strips;
    Vec size;
    bool current;        /* no strip is left to count */
    SurveyCounts counts; /* as they were when it was last current */
} Survey;

void survey_free(Survey *survey);

/* Takes its steps off the budget. Returns whether it met a change in the tiles, the pieces or the
 * size. */
bool survey_update(Survey *survey, const Design *design, int *budget);
