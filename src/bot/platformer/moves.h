/* What the search may do next: hold some buttons for a few ticks, in the real simulation. */
#pragma once

#include "game/platformer/state.h"

typedef struct Move {
    Buttons buttons;
    int ticks;
    int effort; /* ticks that it counts as on top of those, so that a run has no needless moves */
} Move;

enum {
    MOVE_COUNT = 15,
    MOVE_TICKS = 8,
    /* Long enough for whatever is being waited for to look different. */
    WAIT_TICKS = 25,
};

extern const Move MOVES[MOVE_COUNT];

/* Fire is only tapped, so that the next move can tap it again. */
static inline Buttons move_buttons(const Move *move, int tick)
{
    return tick == 0 ? move->buttons : move->buttons & (Buttons)~BUTTON_FIRE;
}

/* One hero, simulated without its teammates. It borrows the stage. */
typedef struct Solo {
    const PlatformerStage *stage;
    int seat;
} Solo;

bool move_is_worth_trying(const Move *move, Solo solo, const PlatformerState *state);

/* Copies a state without the other heroes, whose next moves nobody knows. */
void solo_isolate(Solo solo, PlatformerState *copy, const PlatformerState *state);

static inline bool solo_goes_on(Solo solo, const PlatformerState *state)
{
    return !state->won && hero_alive(&state->heroes[solo.seat]);
}

/* The steps that simulating a tick counts as. */
int tick_cost(const PlatformerState *state);

void solo_tick(Solo solo, PlatformerState *state, Buttons buttons);
/* Stops early at a win or a lost life. Returns the steps that it took. */
int solo_move(Solo solo, PlatformerState *state, const Move *move);
