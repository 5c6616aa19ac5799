#include "net/pacer.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* One because the server has already played the tick that it names, and two for a change that
     * must wait for its turn to be sent. */
    MARGIN = 1 + MIN_SEND_GAP,
    /* Buttons that meet more than the usual jitter come late, but a stall does not move the clock.
     */
    USUAL_SAMPLE = PACER_SAMPLES * 3 / 4,
    /* Farther behind than this, it catches up at once. */
    JUMP_TICKS = 12,
    MAX_JUMP = 250,
};

/* Slowed by no more than this, every frame at 60 Hz still has a tick for a key to show on. */
static const float MAX_RATE_CHANGE = 0.3f;
static const float RATE_PER_TICK = 0.02f;

Pacer pacer_start(int tick, int64_t now, int round_trip)
{
    Pacer pacer = {.first_tick = tick, .started = now};
    for (int i = 0; i < PACER_SAMPLES; i++) {
        pacer.offsets[i] = round_trip / TICK_MILLISECONDS;
    }
    return pacer;
}

int pacer_clock(const Pacer *pacer, int64_t now)
{
    int64_t clock = pacer->first_tick + (now - pacer->started) / TICK_MILLISECONDS;
    return clock < MAX_MATCH_TICKS ? (int)clock : MAX_MATCH_TICKS;
}

void pacer_add_sample(Pacer *pacer, int clock_offset)
{
    pacer->offsets[pacer->next_sample] = clock_offset;
    pacer->next_sample = (pacer->next_sample + 1) % PACER_SAMPLES;
}

static int compare(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

int pacer_target(const Pacer *pacer, int64_t now)
{
    int sorted[PACER_SAMPLES];
    memcpy(sorted, pacer->offsets, sizeof sorted);
    qsort(sorted, PACER_SAMPLES, sizeof *sorted, compare);
    return pacer_clock(pacer, now) + sorted[USUAL_SAMPLE] + MARGIN;
}

float pacer_steer(float ticks, int behind)
{
    if (behind > JUMP_TICKS + (int)ticks) {
        return (float)int_min(behind, MAX_JUMP);
    }

    float change = ((float)behind - ticks) * RATE_PER_TICK;
    change = change > MAX_RATE_CHANGE ? MAX_RATE_CHANGE : change;
    change = change < -MAX_RATE_CHANGE ? -MAX_RATE_CHANGE : change;
    return ticks * (1 + change);
}
