/* A round of snake that a test lays out by hand. */
#pragma once

#include "game/snake/round.h"
#include "game/snake/snake.h"

typedef struct Pit {
    SnakeStage stage;
    SnakeState state;
    EventList events; /* of the latest tick */
    bool over;
} Pit;

/* An empty board for that many snakes. `settings` is as for rules_with. */
void pit_open(Pit *pit, int seat_count, const char *settings);

/* Lays a snake from its tail, by steps of U, D, L and R. It is heading the way of the last. */
void pit_lay(Pit *pit, int seat, int x, int y, const char *steps);
void pit_feed(Pit *pit, int x, int y);

/* What pit_open and pit_lay do to the board, for a round that is not in a Pit. */
void board_clear(Grid grid, SnakeState *state);
void board_lay(Grid grid, SnakeState *state, int seat, int x, int y, const char *steps);

/* One tick with seat 0 holding those buttons. */
void pit_hold(Pit *pit, Buttons buttons);
/* Runs through the next move. Each letter is a tap by that seat: U, D, L, R, or "." for none. */
void pit_move(Pit *pit, const char *taps);

Outcome pit_outcome(const Pit *pit);

#define assert_head_at(pit, seat, x, y) \
    assert_int_equal((pit)->state.snakes[seat].head, grid_cell((pit)->stage.grid, x, y))
