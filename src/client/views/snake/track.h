/* The cells that a snake has been through, and how far along them it is drawn. A snake jumps a cell
 * at a time, and online the jumps come unevenly, so the picture glides after it at the pace of the
 * game and hurries when it falls behind. A zeroed Track is ready for track_start. */
#pragma once

#include "client/plane.h"
#include "game/snake/state.h"

/* In the units that the board is drawn in. */
static const float CELL_SIDE = 20;

enum {
    /* Longer than any snake, with room for a tail that is drawn behind its time. */
    TRACK_RING = BOARD_MAX_AREA + 256
};

typedef struct Waypoint {
    uint8_t x;
    uint8_t y;
    bool meal; /* it ate here */
} Waypoint;

/* A distance along the track, in cells, at the last two ticks. */
typedef struct Glide {
    float before;
    float now;
} Glide;

typedef struct Track {
    int offset; /* from the number of its moves to the index of its head */
    int head;   /* the waypoints that it truly lies between */
    int tail;
    Glide shown_head;
    Glide shown_tail;
    Waypoint ring[TRACK_RING];
} Track;

static inline Point cell_centre(int x, int y)
{
    return (Point){((float)x + 0.5f) * CELL_SIDE, ((float)y + 0.5f) * CELL_SIDE};
}

static inline float glide_at(Glide glide, float between)
{
    return mix(glide.before, glide.now, between);
}

static inline const Waypoint *track_waypoint(const Track *track, int index)
{
    return &track->ring[index % TRACK_RING];
}

void track_start(Track *track, const SnakeStage *stage, const SnakeState *state, int seat);
/* Call once a tick. The track outlasts a body that has left the board. */
void track_follow(Track *track, const SnakeStage *stage, const SnakeState *state, int seat);

Point track_point(const Track *track, float distance);
