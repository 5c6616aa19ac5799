/* The maze: a grid of cells with walls on some of their edges.
 *
 * Walls are stored at the posts, the points where cell corners meet: each post knows in which of
 * the four directions a wall leaves it. Cells are numbered row by row from the top left. */
#pragma once

#include "base/geometry.h"
#include "base/random.h"

enum {
    CELL_SIZE = 60,
    MAZE_MIN_SIDE = 3,
    MAZE_MAX_SIDE = 32,
    MAZE_MAX_CELLS = MAZE_MAX_SIDE * MAZE_MAX_SIDE,
    MAZE_MAX_EDGES = 2 * MAZE_MAX_CELLS,
    NO_CELL = -1,
    NO_EDGE = -1,
    UNREACHABLE = MAZE_MAX_CELLS,
};

typedef enum Side {
    SIDE_EAST,
    SIDE_NORTH,
    SIDE_WEST,
    SIDE_SOUTH,
    SIDE_COUNT
} Side;

enum {
    ARM_EAST = 1 << SIDE_EAST,
    ARM_NORTH = 1 << SIDE_NORTH,
    ARM_WEST = 1 << SIDE_WEST,
    ARM_SOUTH = 1 << SIDE_SOUTH,
};

typedef struct Maze {
    int width;
    int height;
    uint8_t arms[MAZE_MAX_SIDE + 1][MAZE_MAX_SIDE + 1]; /* [row][column] of the post */
} Maze;

/* The centre line of a straight wall, in whole units. */
typedef struct WallRun {
    int x1;
    int y1;
    int x2;
    int y2;
} WallRun;

/* A border with nothing inside. */
void maze_clear(Maze *maze, int width, int height);
void maze_set_wall(Maze *maze, int cell, Side side, bool present);

/* An edge is a place for an inner wall: 2 × cell is on that cell's east side, and the next on its
 * south side. The numbers of the border are not used. */
static inline int edge_cell(int edge)
{
    return edge / 2;
}

static inline Side edge_side(int edge)
{
    return edge % 2 ? SIDE_SOUTH : SIDE_EAST;
}

/* NO_EDGE for the border. */
int maze_edge(const Maze *maze, int cell, Side side);
bool maze_has_edge(const Maze *maze, int edge);
WallRun maze_edge_run(const Maze *maze, int edge);
/* The cell on that side, wall or no wall; NO_CELL past the border. */
int maze_neighbour(const Maze *maze, int cell, Side side);

/* Grows a maze with one path between any two cells, then removes `loops` per cent of the inner
 * walls that are left. */
void maze_generate(Maze *maze, int width, int height, int loops, Random *random);

static inline int maze_cell_count(const Maze *maze)
{
    return maze->width * maze->height;
}

/* The far corner of its border. */
static inline Vec maze_size(const Maze *maze)
{
    return (Vec){FIXED(maze->width * CELL_SIZE), FIXED(maze->height * CELL_SIZE)};
}

int maze_cell_at(const Maze *maze, Vec point);
Vec maze_cell_centre(const Maze *maze, int cell);

/* The cell through that side, or NO_CELL if a wall is in the way. */
int maze_passage(const Maze *maze, int cell, Side side);

/* The steps between two cells if there were no walls: never more than the real number. */
int maze_open_distance(const Maze *maze, int from, int to);

/* The steps from one cell to each of the others. */
typedef struct Distances {
    int16_t to[MAZE_MAX_CELLS]; /* UNREACHABLE where there is no way */
} Distances;

void maze_measure(const Maze *maze, int from, Distances *distances);

int maze_count_reached(const Maze *maze, const Distances *distances);

/* The connected parts of a maze. Each is known by its first cell. */
typedef struct MazeAreas {
    int16_t of[MAZE_MAX_CELLS];    /* the area of each cell */
    int16_t sizes[MAZE_MAX_CELLS]; /* in cells; 0 for a cell that is not an area's first */
    int largest;
} MazeAreas;

void maze_find_areas(const Maze *maze, MazeAreas *areas);
/* A cell of its largest area. */
int maze_main_cell(const Maze *maze);

/* The neighbour that is a step nearer to where the distances start, or else the cell itself. */
int maze_step_nearer(const Maze *maze, const Distances *distances, int cell);

/* The first cell on the way from where the distances start to a cell that they reach. */
int maze_first_step(const Maze *maze, const Distances *distances, int cell);

/* Calls `visit` once for each straight wall, however many cells long, the border included. */
void maze_each_run(const Maze *maze, void (*visit)(void *context, WallRun run), void *context);
