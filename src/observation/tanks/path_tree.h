/* The shortest ways from one cell to all the others. */
#pragma once

#include "observation/tanks/wall_grid.h"

typedef struct PathEnd {
    int16_t steps;  /* UNREACHABLE if there is no way */
    uint8_t first;  /* the Side of its first step, */
    uint8_t second; /* and of its second */
} PathEnd;

typedef struct PathTree {
    int root; /* a cell; NO_CELL in a tree that has not been grown */
    PathEnd to[MAZE_MAX_CELLS];
} PathTree;

/* For each cell, a bit for each Side on which it is open, and four more for each on which it is
 * open or can be broken open. */
typedef struct CellExits {
    uint8_t of[MAZE_MAX_CELLS];
} CellExits;

void cell_exits_find(CellExits *exits, const Maze *maze, const WallGrid *grid);

/* A way leads through breakable walls only to cells that have no other. */
void path_tree_grow(PathTree *tree, const Maze *maze, const CellExits *exits, int root);

typedef struct Path {
    float length;  /* in units */
    Vec points[2]; /* the centres of its next two cells, or else its goal */
} Path;

/* From a point in the root. Returns false if there is no way. */
bool path_tree_find(const PathTree *tree, const Maze *maze, Vec from, Vec goal, Path *path);
