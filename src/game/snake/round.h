/* A round of snake from start to end: when the snakes move, and who has won. */
#pragma once

#include "game/game.h"
#include "game/snake/move.h"

void snake_start(SnakeStage *stage, SnakeState *state, const RoundSetup *setup);
void snake_restart(SnakeStage *stage, SnakeState *state, const RoundSetup *setup);
bool snake_step(const SnakeStage *stage, SnakeState *state, const Buttons buttons[],
                EventList *events);
/* All the steps up to the next move, with those buttons on the first and none after it. */
bool snake_play_turn(const SnakeStage *stage, SnakeState *state, const Buttons taps[],
                     int move_tick);
/* A wrong guess at another snake's turn would show as a jump on screen, so only the `known` seats
 * move. */
void snake_predict(const SnakeStage *stage, SnakeState *state, const Buttons buttons[],
                   SeatSet known, EventList *events);
Outcome snake_outcome(const SnakeStage *stage, const SnakeState *state);

/* The step on which the snakes next move; the first step is 1. A press on that step is in time. */
int snake_next_move_tick(const SnakeStage *stage, const SnakeState *state);

/* Until the longest wins; 0 if that cannot happen. */
int snake_ticks_left(const SnakeStage *stage, const SnakeState *state);
