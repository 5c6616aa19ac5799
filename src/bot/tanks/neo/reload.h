/* When each empty cannon will have a shell again. Anyone can count a shell's bounces. */
#pragma once

#include "bot/tanks/sight.h"

/* Zeroed, it is ready. */
typedef struct Reloads {
    int due[MAX_SEATS]; /* a tick; 0 for a tank that can fire now */
} Reloads;

/* Call on every tick. */
void reloads_update(Reloads *reloads, const Sight *sight);

static inline int reload_wait(const Reloads *reloads, const Sight *sight, int seat)
{
    return int_max(reloads->due[seat] - sight->state->tick, 0);
}
