/* What entities do by themselves. None of it depends on another entity, except through the blocks
 * that bullets break. */
#pragma once

#include "game/platformer/state.h"

enum {
    BULLET_TICKS = 2 * TICKS_PER_SECOND,
    TRIGGER_TICKS = 3 * TICKS_PER_SECOND,
    TRIGGER_GLOW_TICKS = 60, /* the last of those, which warn of its arrow */
};

void entities_move(const Tick *tick);

/* Marks it as gone, and reports that. */
void entity_spend(const Tick *tick, Entity *entity);
