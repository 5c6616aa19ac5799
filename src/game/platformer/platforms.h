/* Finds the moving platform that a hero stands or lands on. Only a platform's top is solid, so none
 * can push or crush. These are for after the platforms have moved on this tick, and return
 * NULL if there is none. `grace` is how far below its top the feet may have been. */
#pragma once

#include "game/platformer/state.h"

/* The one that was under the box before it moved. */
const Entity *platform_under(const PlatformerState *state, Box box, int grace);

/* The highest whose top the box has come down through, from having its feet at that y. */
const Entity *platform_crossed(const PlatformerState *state, Box box, int feet, int grace);

/* Between ticks: the one whose top the box rests on. */
static inline const Entity *platform_stood_on(const PlatformerState *state, Box box)
{
    return platform_crossed(state, box_at(box, (Vec){0, -1}), box.min.y, TILE / 8);
}
