/* How many ticks a hero seems to be from an exit: what a heuristic's table says, corrected for
 * where the enemies and the platforms are, and for the blocks that are broken. */
#pragma once

#include "bot/platformer/heuristic.h"

/* The heuristic must be ready. The result is from 0 to HEURISTIC_HOPELESS. */
int heuristic_estimate(const Heuristic *heuristic, const PlatformerState *state, int seat);
