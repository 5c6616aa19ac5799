/* Turns presses into headings, through a short queue, so that no quick press is lost. */
#pragma once

#include "game/snake/state.h"

void steering_press(Snake *snake, Buttons buttons, const SnakeRules *rules);

/* The direction of its next move, if nothing else is pressed. */
static inline Direction steering_next(const Snake *snake)
{
    return snake->queued > 0 ? snake->queue[0] : snake->heading;
}

/* Where it will be heading once the queue has run out. */
static inline Direction steering_last(const Snake *snake)
{
    return snake->queued > 0 ? snake->queue[snake->queued - 1] : snake->heading;
}

/* Takes the next direction as its heading. Returns whether it has reversed. */
static inline bool steering_turn(Snake *snake)
{
    if (snake->queued == 0) {
        return false;
    }
    Direction before = snake->heading;
    snake->heading = snake->queue[0];
    snake->queue[0] = snake->queue[1];
    snake->queued--;
    return snake->heading == direction_reverse(before);
}
