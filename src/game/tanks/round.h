/* A round of tanks: what it consists of, and what one tick does to it. */
#pragma once

#include "game/game.h"
#include "game/tanks/shell.h"

enum {
    MAX_SHELLS = MAX_SEATS * MAX_SHELLS_PER_TANK,
    TANK_ABSENT = NO_SEAT - 1
};

typedef struct TanksStage {
    TankRules rules;
    int seat_count;
    Maze maze;
} TanksStage;

typedef struct Tank {
    Pose pose;
    int ammo;
    int killer; /* NO_SEAT while it lives, TANK_ABSENT if it never did */
    bool trigger_held;
} Tank;

typedef struct TanksState {
    int tick;
    int decided_tick; /* when at most one tank was left; 0 before that */
    int shells_fired;
    int shell_count;
    Tank tanks[MAX_SEATS];
    Shell shells[MAX_SHELLS]; /* oldest first */
} TanksState;

static inline bool tank_alive(const Tank *tank)
{
    return tank->killer == NO_SEAT;
}

static inline bool tank_wrecked(const Tank *tank)
{
    return tank->killer >= 0;
}

void tanks_start(TanksStage *stage, TanksState *state, const RoundSetup *setup);

/* Returns false when this tick ended the round. */
bool tanks_step(const TanksStage *stage, TanksState *state, const Buttons buttons[],
                EventList *events);

/* A tick in which no shell hits. */
void tanks_predict(const TanksStage *stage, TanksState *state, const Buttons buttons[],
                   EventList *events);

Outcome tanks_outcome(const TanksStage *stage, const TanksState *state);
