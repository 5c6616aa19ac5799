/* Checks each place where a player restarts. A savepoint that would cost a life on every restart is
 * moved or left out here, so that the rules, and with them stored replays, need not know. */
#pragma once

#include "game/platformer/draft.h"

/* What becomes of a player who restarts somewhere and presses nothing. */
typedef enum RestartOutcome {
    RESTART_STANDS,
    RESTART_EXITS,
    RESTART_PIT,
    RESTART_THORNS,
    RESTART_SPRING,
    RESTART_OUTCOMES,
} RestartOutcome;

/* The hazards are the entities that hurt and never move. Those that move can be dodged. A
 * restart mends every block, and a moving platform may be elsewhere, so that is no ground. */
typedef struct RestartTerrain {
    const PlatformerStage *stage;
    /* Whether a box overlaps a fixture with that touch, which hurts or launches. */
    bool (*meets)(const void *context, Touch touch, Box box);
    const void *context;
} RestartTerrain;

typedef struct Restart {
    RestartOutcome outcome;
    Vec landing;
} Restart;

Restart restart_try(const RestartTerrain *terrain, Vec position);

/* `stage` is built from the draft as it is. Returns whether that changed its entities. */
bool restarts_check(Draft *draft, const PlatformerStage *stage);
