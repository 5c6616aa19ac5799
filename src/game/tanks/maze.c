#include "game/tanks/maze.h"

#include <stdlib.h>
#include <string.h>

/* Where a cell's wall is stored: an arm of the post at one of its corners. */
typedef struct WallPlace {
    int row;
    int column;
    bool upright;
} WallPlace;

static WallPlace place_of(const Maze *maze, int cell, Side side)
{
    return (WallPlace){
        .row = cell / maze->width + (side == SIDE_SOUTH),
        .column = cell % maze->width + (side == SIDE_EAST),
        .upright = side == SIDE_EAST || side == SIDE_WEST,
    };
}

static void set_arm(uint8_t *post, int arm, bool present)
{
    *post = (uint8_t)(present ? *post | arm : *post & ~arm);
}

void maze_set_wall(Maze *maze, int cell, Side side, bool present)
{
    WallPlace place = place_of(maze, cell, side);
    if (place.upright) {
        set_arm(&maze->arms[place.row][place.column], ARM_SOUTH, present);
        set_arm(&maze->arms[place.row + 1][place.column], ARM_NORTH, present);
    } else {
        set_arm(&maze->arms[place.row][place.column], ARM_EAST, present);
        set_arm(&maze->arms[place.row][place.column + 1], ARM_WEST, present);
    }
}

int maze_neighbour(const Maze *maze, int cell, Side side)
{
    int column = cell % maze->width + (side == SIDE_EAST) - (side == SIDE_WEST);
    int row = cell / maze->width + (side == SIDE_SOUTH) - (side == SIDE_NORTH);
    bool inside = column >= 0 && column < maze->width && row >= 0 && row < maze->height;
    return inside ? row * maze->width + column : NO_CELL;
}

int maze_edge(const Maze *maze, int cell, Side side)
{
    int beyond = maze_neighbour(maze, cell, side);
    bool is_level = side == SIDE_NORTH || side == SIDE_SOUTH;
    return beyond == NO_CELL ? NO_EDGE : 2 * int_min(cell, beyond) + is_level;
}

bool maze_has_edge(const Maze *maze, int edge)
{
    return edge_cell(edge) < maze_cell_count(maze) &&
           maze_neighbour(maze, edge_cell(edge), edge_side(edge)) != NO_CELL;
}

WallRun maze_edge_run(const Maze *maze, int edge)
{
    WallPlace place = place_of(maze, edge_cell(edge), edge_side(edge));
    return (WallRun){place.column * CELL_SIZE, place.row * CELL_SIZE,
                     (place.column + !place.upright) * CELL_SIZE,
                     (place.row + place.upright) * CELL_SIZE};
}

int maze_passage(const Maze *maze, int cell, Side side)
{
    const int steps[SIDE_COUNT] = {1, -maze->width, -1, maze->width};
    WallPlace place = place_of(maze, cell, side);
    bool walled = maze->arms[place.row][place.column] & (place.upright ? ARM_SOUTH : ARM_EAST);
    return walled ? NO_CELL : cell + steps[side];
}

void maze_clear(Maze *maze, int width, int height)
{
    memset(maze, 0, sizeof *maze);
    maze->width = width;
    maze->height = height;
    for (int column = 0; column < width; column++) {
        maze_set_wall(maze, column, SIDE_NORTH, true);
        maze_set_wall(maze, (height - 1) * width + column, SIDE_SOUTH, true);
    }
    for (int row = 0; row < height; row++) {
        maze_set_wall(maze, row * width, SIDE_WEST, true);
        maze_set_wall(maze, row * width + width - 1, SIDE_EAST, true);
    }
}

/* Inner walls, each as cell * SIDE_COUNT + side. */
typedef struct WallList {
    int count;
    int items[2 * MAZE_MAX_CELLS];
} WallList;

/* Walls a cell off from each neighbour that the maze has not reached, and lists those walls. */
static void enclose(Maze *maze, int cell, bool reached[], WallList *frontier)
{
    reached[cell] = true;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int beyond = maze_neighbour(maze, cell, side);
        if (beyond != NO_CELL && !reached[beyond]) {
            maze_set_wall(maze, cell, side, true);
            frontier->items[frontier->count++] = cell * SIDE_COUNT + (int)side;
        }
    }
}

static int take_any(WallList *walls, Random *random)
{
    int pick = random_below(random, walls->count);
    int wall = walls->items[pick];
    walls->items[pick] = walls->items[--walls->count];
    return wall;
}

static void knock_down(Maze *maze, int wall)
{
    maze_set_wall(maze, wall / SIDE_COUNT, (Side)(wall % SIDE_COUNT), false);
}

void maze_generate(Maze *maze, int width, int height, int loops, Random *random)
{
    bool reached[MAZE_MAX_CELLS] = {0};
    WallList frontier;
    WallList standing;
    frontier.count = standing.count = 0;
    maze_clear(maze, width, height);

    /* Randomized Prim: open a random wall of the part that is done, if new ground lies behind. */
    enclose(maze, random_below(random, width * height), reached, &frontier);
    while (frontier.count > 0) {
        int wall = take_any(&frontier, random);
        int beyond = maze_neighbour(maze, wall / SIDE_COUNT, (Side)(wall % SIDE_COUNT));
        if (reached[beyond]) {
            standing.items[standing.count++] = wall;
        } else {
            knock_down(maze, wall);
            enclose(maze, beyond, reached, &frontier);
        }
    }

    for (int left = (standing.count * loops + 50) / 100; left > 0; left--) {
        knock_down(maze, take_any(&standing, random));
    }
}

int maze_cell_at(const Maze *maze, Vec point)
{
    return point.y / FIXED(CELL_SIZE) * maze->width + point.x / FIXED(CELL_SIZE);
}

Vec maze_cell_centre(const Maze *maze, int cell)
{
    return (Vec){
        FIXED(cell % maze->width * CELL_SIZE + CELL_SIZE / 2),
        FIXED(cell / maze->width * CELL_SIZE + CELL_SIZE / 2),
    };
}

int maze_open_distance(const Maze *maze, int from, int to)
{
    return abs(from % maze->width - to % maze->width) + abs(from / maze->width - to / maze->width);
}

void maze_measure(const Maze *maze, int from, Distances *distances)
{
    for (int cell = 0; cell < maze_cell_count(maze); cell++) {
        distances->to[cell] = UNREACHABLE;
    }
    distances->to[from] = 0;

    int queue[MAZE_MAX_CELLS];
    int count = 0;
    queue[count++] = from;
    for (int i = 0; i < count; i++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            int next = maze_passage(maze, queue[i], side);
            if (next != NO_CELL && distances->to[next] == UNREACHABLE) {
                distances->to[next] = (int16_t)(distances->to[queue[i]] + 1);
                queue[count++] = next;
            }
        }
    }
}

int maze_count_reached(const Maze *maze, const Distances *distances)
{
    int count = 0;
    for (int cell = 0; cell < maze_cell_count(maze); cell++) {
        count += distances->to[cell] != UNREACHABLE;
    }
    return count;
}

static void flood_area(const Maze *maze, int first, MazeAreas *areas)
{
    int queue[MAZE_MAX_CELLS];
    int count = 0;
    queue[count++] = first;
    areas->of[first] = (int16_t)first;
    for (int i = 0; i < count; i++) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            int next = maze_passage(maze, queue[i], side);
            if (next != NO_CELL && areas->of[next] == NO_CELL) {
                areas->of[next] = (int16_t)first;
                queue[count++] = next;
            }
        }
    }
    areas->sizes[first] = (int16_t)count;
}

void maze_find_areas(const Maze *maze, MazeAreas *areas)
{
    *areas = (MazeAreas){0};
    for (int cell = 0; cell < maze_cell_count(maze); cell++) {
        areas->of[cell] = NO_CELL;
    }
    for (int cell = 0; cell < maze_cell_count(maze); cell++) {
        if (areas->of[cell] == NO_CELL) {
            flood_area(maze, cell, areas);
        }
        if (areas->sizes[cell] > areas->sizes[areas->largest]) {
            areas->largest = cell;
        }
    }
}

int maze_main_cell(const Maze *maze)
{
    MazeAreas areas;
    maze_find_areas(maze, &areas);
    return areas.largest;
}

int maze_step_nearer(const Maze *maze, const Distances *distances, int cell)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int next = maze_passage(maze, cell, side);
        if (next != NO_CELL && distances->to[next] < distances->to[cell]) {
            return next;
        }
    }
    return cell;
}

int maze_first_step(const Maze *maze, const Distances *distances, int cell)
{
    while (distances->to[cell] > 1) {
        cell = maze_step_nearer(maze, distances, cell);
    }
    return cell;
}

/* The wall that leaves a post by one arm, followed to its end. */
static WallRun follow_run(const Maze *maze, int row, int column, int arm)
{
    WallRun run = {.x1 = column * CELL_SIZE, .y1 = row * CELL_SIZE};
    while (maze->arms[row][column] & arm) {
        column += arm == ARM_EAST;
        row += arm == ARM_SOUTH;
    }
    run.x2 = column * CELL_SIZE;
    run.y2 = row * CELL_SIZE;
    return run;
}

void maze_each_run(const Maze *maze, void (*visit)(void *context, WallRun run), void *context)
{
    for (int row = 0; row <= maze->height; row++) {
        for (int column = 0; column <= maze->width; column++) {
            int arms = maze->arms[row][column];
            if ((arms & (ARM_EAST | ARM_WEST)) == ARM_EAST) {
                visit(context, follow_run(maze, row, column, ARM_EAST));
            }
            if ((arms & (ARM_SOUTH | ARM_NORTH)) == ARM_SOUTH) {
                visit(context, follow_run(maze, row, column, ARM_SOUTH));
            }
        }
    }
}
