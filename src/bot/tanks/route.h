/* The shortest way through the maze. */
#pragma once

#include "game/tanks/maze.h"

/* By A*, the first cell on a shortest way from one cell to another: the goal itself if they are the
 * same, and NO_CELL if there is no way. */
int route_next_cell(const Maze *maze, int from, int to);

/* From the cell of one point to that of another, or UNREACHABLE. */
int route_steps(const Maze *maze, Vec from, Vec to);

/* The centre of the next cell on that way, or the goal once it is that near. */
Vec route_next_point(const Maze *maze, Vec from, Vec to);
