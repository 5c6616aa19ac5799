/* A shell: how it leaves the barrel, flies, bounces and hits. Bots call the same functions to see
 * where one will go. `events` may be NULL. */
#pragma once

#include "game/events.h"
#include "game/tanks/hull.h"
#include "game/tanks/rules.h"

enum {
    SHELL_RADIUS = FIXED(5) / 2,
    MUZZLE_DISTANCE = FIXED(15),
    /* A shell must get this many units into the hull to count. */
    HIT_INSET = 1,
    /* No shell whose centre is farther than this from a tank's can hit it. */
    HIT_RANGE = FIXED(19),
};

typedef enum TanksEvent {
    TANKS_FIRED,     /* `seat` fired from `position` along `heading` */
    TANKS_DRY_FIRED, /* `seat` pressed fire with no shell left */
    TANKS_BOUNCED,   /* a shell of `seat` left a wall along `heading` */
    TANKS_SPENT,     /* a shell of `seat` met a wall with no bounces left */
    TANKS_DESTROYED, /* `seat` was hit by a shell of `other` that had bounced `detail` times */
} TanksEvent;

typedef struct Shell {
    Vec position;
    Angle heading;
    int bounces;
    int owner;
    int id;

    /* Shortcuts, which change no result and are neither hashed nor saved. Zero is always safe. */
    int wall_free_ticks; /* to come, on which it can meet no wall, */
    Vec velocity;        /* and what it moves on each of them */
    int tank_free_ticks; /* to come, on which it can reach no tank */
} Shell;

/* Carries a new shell from the tank's centre to its muzzle, so that it cannot start behind a wall.
 * Returns false if it is already spent. */
bool shell_launch(Shell *shell, Pose from, const Maze *maze, const TankRules *rules,
                  EventList *events);

/* The part of shell_fly that looks for walls. */
bool shell_fly_carefully(Shell *shell, const Maze *maze, const TankRules *rules, EventList *events);

/* Moves a shell one tick, bouncing as often as it must. Returns false when it is spent. */
static inline bool shell_fly(Shell *shell, const Maze *maze, const TankRules *rules,
                             EventList *events)
{
    if (shell->wall_free_ticks == 0) {
        return shell_fly_carefully(shell, maze, rules, events);
    }
    shell->wall_free_ticks--;
    shell->position = vec_add(shell->position, shell->velocity);
    return true;
}

/* A tank's own shell is harmless to it until the first bounce. */
static inline bool shell_can_harm(const Shell *shell, int seat)
{
    return shell->owner != seat || shell->bounces > 0;
}

/* Whether a circle reaches the part of a hull that counts as a hit. */
bool circle_hits_hull(Vec centre, Fixed radius, Pose pose);
