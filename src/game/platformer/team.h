/* The players as a team: their shared view, and how a player who died or fell behind returns. */
#pragma once

#include "game/platformer/state.h"

enum {
    DOWN_TICKS = TICKS_PER_SECOND,
    SAFE_TICKS = 3 * TICKS_PER_SECOND,
    /* Above or below the view for this long, a player has been left behind. */
    LOST_TICKS = 3 * TICKS_PER_SECOND,
};

/* Mends the blocks, and puts the view, the entities and all who have a life at the savepoint. */
void team_restart(const Tick *tick);

/* `cause` is ENTITY_PLAYER for a fall. A prediction ignores this. */
void team_lose_life(const Tick *tick, int seat, EntityKind cause);

/* The end of a tick. Returns false once nobody is left to go on. */
bool team_regroup(const Tick *tick);

/* A latecomer appears as one who has lost a life comes back: where the leader last stood. */
void team_admit(const PlatformerStage *stage, PlatformerState *state, int seat, bool fresh);
/* It keeps its lives and its score, in case it comes back. */
void team_withdraw(PlatformerState *state, int seat);
