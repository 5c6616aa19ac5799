/* Platforms and flyers go to the far end of their travel and back, through anything, and slow down
 * at each end. Where one is depends on the tick alone, so it keeps its phase whenever it comes to
 * life, and those with the same travel move as one. */
#pragma once

#include "game/platformer/entities.h"

enum {
    /* On average, along the longer axis of its travel. */
    TRACK_SPEED = 5 * TILE_A_SECOND / 2,
    SHORTEST_TRIP_TICKS = TICKS_PER_SECOND,
};

/* From one end to the other. */
int track_trip_ticks(Vec travel);

Vec track_position(const EntityPlacement *placement, int tick);

/* Sets its position at that tick, and its velocity to the move that took it there. */
void track_place(Entity *entity, const EntityPlacement *placement, int tick);

/* The least box that holds it all along its track. */
Box track_bounds(const EntityPlacement *placement);
