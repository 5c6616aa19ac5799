/* What a snake's player can see, and when it presses. A Glance borrows everything for one tick. */
#pragma once

#include "bot/bot.h"
#include "game/snake/state.h"

typedef struct Glance {
    const SnakeStage *stage;
    const SnakeState *state;
    Grid grid;
    int seat;
    const Snake *self;
    Random *random;
} Glance;

Glance glance_from(const Senses *senses);

/* The other snakes that are alive. */
SeatSet glance_opponents(const Glance *glance);

/* Whether the next move may go that way without a certain crash. Only its own tail is sure to make
 * way: another snake's stays if that snake eats. */
bool glance_can_go(const Glance *glance, Direction direction);

/* Whether another snake's head is next to the cell. */
bool glance_is_contested(const Glance *glance, int cell);

/* Presses one direction a move, for one tick. Zeroed, it is ready for the first move. */
typedef struct Thumb {
    int served_tick; /* of the last move that it has decided */
} Thumb;

/* Whether there is a move to decide. A stalled snake has none, as it is not where it seems. */
bool thumb_is_waiting(const Thumb *thumb, const Glance *glance);
/* Whether that move must be decided on this tick. */
bool thumb_is_due(const Thumb *thumb, const Glance *glance);
Buttons thumb_tap(Thumb *thumb, const Glance *glance, Direction direction);
