/* The search for a way to stay alive: up to three moves, each held for a while, after which the
 * tank can stand still until the horizon. It uses the rules' own functions, so what it finds is
 * exact. */
#pragma once

#include "bot/tanks/commands.h"
#include "bot/tanks/neo/hazards.h"

enum {
    /* For a search that may as well fail, since there is another thing to do. */
    QUICK_ESCAPE_STEPS = 700,
    /* For one that a life depends on. */
    FULL_ESCAPE_STEPS = 6000,
    ESCAPE_MARGIN = FIXED_ONE / 2,
};

/* One search. It borrows what it points to. */
typedef struct Escape {
    const Sight *sight;
    const Hazards *hazards;
    int seat;
    Pose pose;    /* from which it starts */
    bool moved;   /* that is the pose after the next tick, and not the present one */
    Fixed margin; /* by which it wants to be missed */
    int steps;    /* that it may take; each is about one tick of one plan */
    /* If not NULL, it does not stop at the first plan that lives, but looks for the one that leaves
     * the tank facing this point soonest. */
    const Vec *facing;

    CommandQueue plan; /* to try first; afterwards the one that was found, or that lives longest */
} Escape;

/* Returns whether the plan that it leaves lives to the horizon. */
bool escape_find(Escape *escape);

/* A quick search for the bot itself, from the pose that it will have after the next tick. */
static inline Escape escape_after(const Sight *sight, const Hazards *hazards, Pose pose,
                                  CommandQueue plan)
{
    return (Escape){
        .sight = sight,
        .hazards = hazards,
        .seat = sight->seat,
        .pose = pose,
        .moved = true,
        .margin = ESCAPE_MARGIN,
        .steps = QUICK_ESCAPE_STEPS,
        .plan = plan,
    };
}
