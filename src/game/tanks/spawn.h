/* Where the tanks start. */
#pragma once

#include "game/tanks/hull.h"

/* Picks cell centres three or more steps apart if the maze has such a set, and otherwise as far
 * apart as it allows. Every seat has the same chance of each. */
void spawn_choose(const Maze *maze, int seat_count, Random *random, Pose poses[]);
