/* A quick proof that a level cannot be won, for the plain cases: walls all round the exit, or one
 * that is higher than any jump. It gives the hero every benefit of the doubt. */
#pragma once

#include "game/platformer/level.h"

typedef struct Reach {
    bool has_exit;
    int farthest_x; /* if it has none: the last column that the hero could be in */
} Reach;

Reach reach_measure(const PlatformerStage *stage);
