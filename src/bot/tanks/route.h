/* The shortest way through the maze, by A*. */
#pragma once

#include "game/tanks/maze.h"

/* The first cell on a shortest way from one cell to another: the goal itself if they are the same,
 * and NO_CELL if there is no way. */
int route_next_cell(const Maze *maze, int from, int to);
