/* The client's end of the UDP lane. It probes until the server answers, counts as up while what it
 * sends is being answered, and otherwise goes back to probing. Zeroed, it is closed. */
#pragma once

#include "net/wire.h"
#include "seal/datagram.h"

typedef struct FastLane {
    bool open;
    bool up;
    int socket;
    Sealer sealer;
    uint8_t challenge[CHALLENGE_SIZE];
    int probes; /* since it was last up */
    int64_t probe_at;
    int64_t unanswered_since; /* 0 if all has been answered */
} FastLane;

/* `address` is numeric. If there can be no lane, it stays closed. */
void fast_lane_open(FastLane *lane, const char *address, int port, const LaneKeys *keys);
void fast_lane_close(FastLane *lane);

void fast_lane_poll(FastLane *lane, Deliver *deliver, void *context);
void fast_lane_send(FastLane *lane, const Buffer *message);
