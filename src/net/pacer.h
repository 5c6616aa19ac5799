/* Steers a client's clock so that its buttons reach the server just before their tick.
 *
 * The client stamps its input with a clock that is never adjusted, and the server says how far its
 * own tick was past that stamp on arrival. Since steering does not change what is measured, there
 * is no feedback loop to swing. Times are in milliseconds. */
#pragma once

#include "net/ticks.h"

enum {
    PACER_SAMPLES = 32
};

typedef struct Pacer {
    int first_tick;
    int64_t started;
    int next_sample;
    int offsets[PACER_SAMPLES];
} Pacer;

/* Starts at a snapshot's tick, with the round trip as a first guess. */
Pacer pacer_start(int tick, int64_t now, int round_trip);

int pacer_clock(const Pacer *pacer, int64_t now);
void pacer_add_sample(Pacer *pacer, int clock_offset);

/* The tick that a player should be on now. */
int pacer_target(const Pacer *pacer, int64_t now);

/* How many ticks to run in a frame that would have `ticks`, when that far behind the target. */
float pacer_steer(float ticks, int behind);
