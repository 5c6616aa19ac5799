/* The nine ways to hold the driving buttons. */
#pragma once

#include "game/buttons.h"

enum {
    MOVE_COUNT = 9
};

static const Buttons MOVES[MOVE_COUNT] = {
    0,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_UP | BUTTON_LEFT,
    BUTTON_UP | BUTTON_RIGHT,
    BUTTON_DOWN | BUTTON_LEFT,
    BUTTON_DOWN | BUTTON_RIGHT,
    BUTTON_LEFT,
    BUTTON_RIGHT,
};

static inline int move_steering(Buttons move)
{
    return buttons_axis(move, BUTTON_LEFT, BUTTON_RIGHT);
}

static inline int move_throttle(Buttons move)
{
    return buttons_axis(move, BUTTON_UP, BUTTON_DOWN);
}

static inline Buttons move_of(int steering, int throttle)
{
    return (steering > 0 ? BUTTON_LEFT : 0) | (steering < 0 ? BUTTON_RIGHT : 0) |
           (throttle > 0 ? BUTTON_UP : 0) | (throttle < 0 ? BUTTON_DOWN : 0);
}
