#include "game/buttons.h"

#include <string.h>

const char *const BUTTON_NAMES[BUTTON_COUNT] = {"up", "down", "left", "right", "fire", "run"};

int button_find(const char *name)
{
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (strcmp(name, BUTTON_NAMES[button]) == 0) {
            return button;
        }
    }
    return -1;
}

int seats_count(SeatSet seats)
{
    return __builtin_popcount(seats);
}

int seats_first(SeatSet seats)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seats & seat_bit(seat)) {
            return seat;
        }
    }
    return NO_SEAT;
}
