/* The platformer's `view` and `state`: planes of tiles, with the top row first.
 * docs/observations.md has the tables. */
#pragma once

#include "observation/kit.h"

typedef enum PlatformerPlane {
    PLANE_REGION,
    /* Of two things in a tile, the one in the later plane has its motion shown. */
    PLANE_GROUND,
    PLANE_GIFTS,
    PLANE_TEAM,
    PLANE_DANGERS,

    PLANE_X,
    PLANE_Y,
    PLANE_SPEED_X,
    PLANE_SPEED_Y,
    PLANE_STATUS,
    PLATFORMER_PLANES,
} PlatformerPlane;

ObservationFormat platformer_view_format(const RoundSetup *setup, const void *stage, int view);
void platformer_observe_view(const Viewpoint *viewpoint, void *out);

ObservationFormat platformer_state_format(const RoundSetup *setup, const void *stage, int view);
void platformer_observe_state(const Viewpoint *viewpoint, void *out);
