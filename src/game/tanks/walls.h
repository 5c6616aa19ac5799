/* The maze as solid boxes.
 *
 * Every point lies within half a cell of one post, and the walls of all other posts are at least
 * that far away. So anything smaller than WALLS_MAX_REACH can touch only the level wall and the
 * upright wall through its nearest post: two boxes, whatever the size of the maze. Walls in line
 * come as one box, which leaves no joint to catch on. */
#pragma once

#include "game/tanks/maze.h"

enum {
    WALL_HALF_THICKNESS = FIXED(2),
    WALLS_MAX_REACH = FIXED(CELL_SIZE / 2) - WALL_HALF_THICKNESS,
    ARMS_LEVEL = ARM_EAST | ARM_WEST,
    ARMS_UPRIGHT = ARM_NORTH | ARM_SOUTH,
};

typedef struct NearWalls {
    int count;
    Box boxes[2];
} NearWalls;

/* The post nearest to a point. */
typedef struct Junction {
    Vec offset; /* of the point from it */
    int arms;
} Junction;

static inline Junction junction_at(const Maze *maze, Vec point)
{
    const uint32_t size = FIXED(CELL_SIZE);
    uint32_t column = ((uint32_t)point.x + size / 2) / size;
    uint32_t row = ((uint32_t)point.y + size / 2) / size;
    Vec post = {(Fixed)(column * size), (Fixed)(row * size)};
    return (Junction){vec_subtract(point, post), maze->arms[row][column]};
}

/* Whether an upright box, `extent` to either side of a point, overlaps a wall. */
static inline bool walls_meet_box(const Maze *maze, Vec point, Vec extent)
{
    Junction at = junction_at(maze, point);
    bool on_level = fixed_abs(at.offset.y) < extent.y + WALL_HALF_THICKNESS;
    bool on_upright = fixed_abs(at.offset.x) < extent.x + WALL_HALF_THICKNESS;
    int level_arm = at.offset.x > 0 ? ARM_EAST : ARM_WEST;
    int upright_arm = at.offset.y > 0 ? ARM_SOUTH : ARM_NORTH;
    if (on_level) {
        return at.arms & (on_upright ? ARMS_LEVEL | ARMS_UPRIGHT : level_arm);
    }
    return on_upright && (at.arms & upright_arm);
}

/* The walls that may lie within `reach` of a point inside the border, each grown by `margin`.
 * Together the two are at most WALLS_MAX_REACH. */
void walls_near(const Maze *maze, Vec point, Fixed reach, Fixed margin, NearWalls *near);

/* Whether a point is inside a wall grown by `margin`. */
bool walls_contain(const Maze *maze, Vec point, Fixed margin);

typedef struct WallHit {
    Vec point;     /* on the grown wall, never inside it */
    Fraction when; /* how much of the move was made */
    bool mirror_x;
    bool mirror_y;
} WallHit;

/* Sweeps a point through a move against the walls grown by `radius`, and finds the first that it
 * meets. The move's length and the radius are together at most WALLS_MAX_REACH. */
bool walls_sweep(const Maze *maze, Vec from, Vec move, Fixed radius, WallHit *hit);
