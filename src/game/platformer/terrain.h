/* Boxes against all that is solid and never moves: the tiles and the columns. */
#pragma once

#include "game/platformer/level.h"

/* How much of a move along one axis a box can make. Every tile on the way is looked at, so no speed
 * slips through. Whatever the box overlaps already does not stop it. */
int terrain_sweep_x(const PlatformerStage *stage, Box box, int distance);
int terrain_sweep_y(const PlatformerStage *stage, Box box, int distance);

bool terrain_overlaps(const PlatformerStage *stage, Box box);
bool terrain_touches_tile(const PlatformerStage *stage, Box box, Tile tile);

/* Whether there is ground right under that end of a box; `side` is -1 for left and 1 for right. */
bool terrain_supports_end(const PlatformerStage *stage, Box box, int side);
