/* A table of how many ticks a hero is from an exit, by a rough model of jumping from cell to cell.
 * It knows nothing of the camera or of timing, so it only orders the search; estimate.h reads it
 * for a state. It borrows its storage and the stage. */
#pragma once

#include "bot/platformer/cell_map.h"
#include "bot/platformer/queue.h"
#include "game/platformer/state.h"

/* How far along its arc a jump is, or that the hero stands. */
enum {
    PHASE_BOUNCE = 0,
    PHASE_HIGH_JUMP = 2,
    PHASE_JUMP = 3,
    PHASE_APEX = 6,
    PHASE_FALL = 8,
    PHASE_PLUMMET = 10,
    PHASE_LAST = 12,
    PHASE_STANDING = 13,
    HEURISTIC_PHASES = 14,
};

/* A layer is a set of these. A shot matters only where there are blocks. */
enum {
    LAYER_HIGH_JUMP = 1 << 0,
    LAYER_SHOT = 1 << 1,
};

enum {
    /* For two layers. With four, it covers half as many cells. */
    HEURISTIC_WAYS_PER_CELL = HEURISTIC_PHASES * 2,

    /* Any more, and a CostToExit could not hold its numbers. */
    HEURISTIC_MAX_CELLS = UINT16_MAX,
    HEURISTIC_MAX_COLUMNS = 1024,

    HEURISTIC_HOPELESS = UINT16_MAX,
    NO_AID = UINT16_MAX,
    /* In a level with tracks, this is added to an aid that is a platform, while the way has no
     * other ground before it. */
    AID_IS_NEXT = 1 << 15,
};

/* In ticks. The table charges these in full, and an estimate takes off what it need not pay. */
enum {
    COST_BREAK = 60,
    COST_BOARD = 340,
};

/* The best way on from one phase in one cell. */
typedef struct CostToExit {
    uint16_t cost;
    /* The cell of the next thing on it that depends on the state: an enemy to bounce off, a
     * platform to board, or a block to break. */
    uint16_t aid;
} CostToExit;

typedef struct Heuristic {
    CellMap cell_map;
    CostToExit *ways; /* HEURISTIC_WAYS_PER_CELL for each cell that the cell map has room for */
    Queue queue;

    int full_layer; /* all that it tells apart */
    int cells_per_layer;
    int layer; /* the one being worked out */
    int next_column;
    bool ready;
} Heuristic;

/* Where the level goes on past those columns, the right edge serves as an exit too. */
void heuristic_begin(Heuristic *heuristic, const PlatformerStage *stage, int left, int columns);
/* Works until it is ready or the budget is spent. Returns the steps that it took. */
int heuristic_resume(Heuristic *heuristic, int budget);

/* By phase. */
static inline CostToExit *heuristic_ways(const Heuristic *heuristic, int layer, int cell)
{
    int first = (layer * heuristic->cells_per_layer + cell) * HEURISTIC_PHASES;
    return &heuristic->ways[first];
}

static inline bool heuristic_aid_is_next(const Heuristic *heuristic, CostToExit way)
{
    return heuristic->cell_map.stage->has_tracks && way.aid != NO_AID && (way.aid & AID_IS_NEXT);
}

/* The cell, or NO_AID. */
static inline uint16_t heuristic_aid(const Heuristic *heuristic, CostToExit way)
{
    return heuristic_aid_is_next(heuristic, way) ? (uint16_t)(way.aid - AID_IS_NEXT) : way.aid;
}
