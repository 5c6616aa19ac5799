/* The buttons that a bot means to press, tick by tick. Other players and corrections from a server
 * change the world under a plan, so it is rehearsed again and again, and cut short if it fails. */
#pragma once

#include "bot/platformer/moves.h"

enum {
    PLAN_MAX_TICKS = 2048
};

typedef struct Plan {
    /* These are ticks of the round. */
    int now;
    int end;
    int rehearsed; /* the places are known up to here */
    int rehearsal_began;
    int last_footing; /* in this rehearsal */

    /* Rings, by tick. */
    Buttons buttons[PLAN_MAX_TICKS];
    Vec places[PLAN_MAX_TICKS]; /* where the hero is before it presses those */

    PlatformerState outlook; /* as far as the rehearsal has got */
} Plan;

/* Throws it away, and starts an empty one from that state. */
void plan_restart(Plan *plan, Solo solo, const PlatformerState *state);

/* Moves on to the tick of that state. Returns false if the hero is not where it should be. */
bool plan_follow(Plan *plan, Solo solo, const PlatformerState *state);

/* Rehearses for about as many steps as `budget` holds, and takes them off it. Returns false if the
 * plan no longer works; it has then been cut to what leaves time to think. */
bool plan_rehearse(Plan *plan, Solo solo, const PlatformerState *state, int *budget);

void plan_add(Plan *plan, Buttons buttons);

static inline int plan_ticks_left(const Plan *plan)
{
    return plan->end - plan->now;
}

/* Whether the outlook is the state at its end, with the round still to be won. */
static inline bool plan_awaits_more(const Plan *plan, Solo solo)
{
    return plan->outlook.tick == plan->end && solo_goes_on(solo, &plan->outlook);
}

static inline Buttons plan_buttons(const Plan *plan)
{
    return plan->now < plan->end ? plan->buttons[plan->now % PLAN_MAX_TICKS] : 0;
}
