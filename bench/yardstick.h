/* What a bare 20-byte send over loopback costs on this machine, to measure a server's time by. */
#pragma once

#include "base/error.h"

typedef struct Yardstick {
    int sender;
    int receiver;
    int64_t sends;
    int64_t nanoseconds;
} Yardstick;

/* `type` is SOCK_DGRAM or SOCK_STREAM. Close it whether or not this succeeds. */
bool yardstick_open(Yardstick *yardstick, int type, Error *error);
void yardstick_close(Yardstick *yardstick);

/* Times a hundred more. */
void yardstick_sample(Yardstick *yardstick);

static inline double yardstick_microseconds(const Yardstick *yardstick)
{
    return (double)yardstick->nanoseconds / 1000 / (double)yardstick->sends;
}
