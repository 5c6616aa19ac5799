/* One move of the snakes. All of it happens at the same moment, so no seat's number matters. */
#pragma once

#include "game/events.h"
#include "game/snake/state.h"

/* An event's position is a cell's x and y. */
typedef enum SnakeEvent {
    SNAKE_MOVED,   /* once for all of them */
    SNAKE_TURNED,  /* at its head, before the move */
    SNAKE_ATE,     /* detail: its new length */
    SNAKE_CRASHED, /* at its head, with the heading; other: the culprit; detail: its Fate */
    SNAKE_STARVED,
    SNAKE_OUTGREW, /* it is the longest, and time has run out */
} SnakeEvent;

void move_snakes(const SnakeStage *stage, SnakeState *state, EventList *events);

/* Moves only those seats. One that would crash stalls instead, and no food appears. */
void move_tentatively(const SnakeStage *stage, SnakeState *state, SeatSet seats, EventList *events);
