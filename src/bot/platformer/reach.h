/* A quick proof that a level cannot be won, for the plain cases: walls all round the exit, or one
 * that is higher than any jump. It overestimates what the hero can reach, so it never rules out a
 * level that can be won. */
#pragma once

#include "game/platformer/level.h"

typedef enum ReachPhase {
    REACH_CLEARING,
    REACH_READING_ENTITIES,
    REACH_FLOODING,
    REACH_DONE,
} ReachPhase;

/* It starts zeroed, and can be begun again and again. It borrows the stage, and owns the rest until
 * reach_free. */
typedef struct Reach {
    ReachPhase phase;
    /* These three hold once it is done. */
    bool exit_exists;
    bool reaches_exit;
    int farthest_x; /* if it reaches none: the last column that the hero could be in */

    const PlatformerStage *stage;
    int next; /* column or placement */
    int rows; /* the level's, and one of sky */
    uint8_t *spots;
    size_t spot_capacity;
    Buffer
        waiting[LEVEL_MAX_HEIGHT + 1]; /* for each row, the x of its tiles that are yet to spread */
    int lowest_waiting;

    int powers; /* that anything in the level gives */
    int highest_floor;
    int highest_bounce; /* of the top of the head */
} Reach;

void reach_begin(Reach *reach, const PlatformerStage *stage);
/* Works until it is done or the budget is spent. Returns the steps that it took. */
int reach_resume(Reach *reach, int budget);
void reach_free(Reach *reach);
