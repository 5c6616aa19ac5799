/* What can hurt a player at one place of a stage. It looks through the placements near there, so it
 * needs none of the index that the loader builds for all of a level's savepoints. */
#pragma once

#include "game/platformer/restarts.h"

/* Adds one to `looked_at` for each placement that it looks at. */
Restart dangers_try_restart(const PlatformerStage *stage, Vec position, int *looked_at);

/* Whether anything that hurts starts there, even if it moves. */
bool dangers_lie_within(const PlatformerStage *stage, Box box);
