/* Estimates how many ticks a hero is from an exit, by a rough model of jumping from cell to cell.
 * It knows nothing of the camera or of timing, so it only orders the search. It borrows its storage
 * and the stage. */
#pragma once

#include "bot/platformer/chart.h"
#include "bot/platformer/queue.h"
#include "game/platformer/state.h"

enum {
    /* How far along its arc a jump is, or that the hero stands. */
    GUIDE_PHASES = 14,
    /* Without the higher jump, and with it. */
    GUIDE_LAYERS = 2,
    GUIDE_WAYS_PER_CELL = GUIDE_PHASES * GUIDE_LAYERS,

    /* Any more, and a Way could not hold its numbers. */
    GUIDE_MAX_CELLS = UINT16_MAX,
    GUIDE_MAX_COLUMNS = 1024,

    /* Not even a hero who could fly would get there. */
    GUIDE_SEALED = UINT16_MAX,
    NO_SPRING = UINT16_MAX,
};

/* The best way on from one phase in one cell. */
typedef struct Way {
    uint16_t cost;
    uint16_t spring; /* the cell of the next mush that it bounces off */
} Way;

typedef struct Guide {
    Chart chart;
    Way *ways; /* GUIDE_WAYS_PER_CELL for each cell that the chart has room for */
    Queue queue;

    int layer; /* the one being worked out */
    int next_column;
    bool ready;
    bool overflowed;
} Guide;

/* Where the level goes on past those columns, the right edge serves as an exit too. */
void guide_begin(Guide *guide, const PlatformerStage *stage, int left, int columns);
/* Works until it is ready or the budget is spent. Returns the steps that it took. */
int guide_resume(Guide *guide, int budget);

int guide_estimate(const Guide *guide, const PlatformerState *state, int seat);
