/* A quick proof that a level cannot be won, for the plain cases: walls all round the exit, or one
 * that is higher than any jump. It gives the hero every benefit of the doubt. */
#pragma once

#include "game/platformer/level.h"

bool exit_may_be_in_reach(const PlatformerStage *stage);
