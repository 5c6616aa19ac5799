#include "game/tanks/spawn.h"

#include "game/tanks/symmetric_maze.h"

#include <stdlib.h>

enum {
    WANTED_GAP = 3,
    /* In cells: any farther from an enemy is no safer. */
    SAFE_DISTANCE = 5,
    HOME_STEPS = 3,
    HILL_DISTANCE = 3,
};

typedef struct SpawnSearch {
    const Maze *maze;
    int gap;
    int wanted;
    int candidates[MAZE_MAX_CELLS];
    int chosen[MAX_SEATS];
} SpawnSearch;

static bool reachable_within(const Maze *maze, int from, int to, int steps)
{
    if (maze_open_distance(maze, from, to) > steps) {
        return false;
    }
    for (Side side = 0; side < SIDE_COUNT && from != to; side++) {
        int next = maze_passage(maze, from, side);
        if (next != NO_CELL && reachable_within(maze, next, to, steps - 1)) {
            return true;
        }
    }
    return from == to;
}

static bool keeps_its_distance(const SpawnSearch *search, int chosen_count, int cell)
{
    for (int i = 0; i < chosen_count; i++) {
        if (reachable_within(search->maze, cell, search->chosen[i], search->gap - 1)) {
            return false;
        }
    }
    return true;
}

/* Completes the choice from the candidates not yet tried. It backtracks only in a crowded maze,
 * which is a small one. */
static bool choose_rest(SpawnSearch *search, int chosen_count, int first_candidate)
{
    if (chosen_count == search->wanted) {
        return true;
    }

    int last_candidate = maze_cell_count(search->maze) - (search->wanted - chosen_count);
    for (int i = first_candidate; i <= last_candidate; i++) {
        search->chosen[chosen_count] = search->candidates[i];
        if (keeps_its_distance(search, chosen_count, search->candidates[i]) &&
            choose_rest(search, chosen_count + 1, i + 1)) {
            return true;
        }
    }
    return false;
}

void spawn_choose(const Maze *maze, int seat_count, Random *random, Pose poses[])
{
    SpawnSearch search = {.maze = maze, .gap = WANTED_GAP, .wanted = seat_count};
    for (int cell = 0; cell < maze_cell_count(maze); cell++) {
        search.candidates[cell] = cell;
    }
    random_shuffle(random, search.candidates, maze_cell_count(maze));

    /* A gap of 1 always works: the smallest maze has more cells than there are seats. */
    while (!choose_rest(&search, 0, 0)) {
        search.gap--;
    }

    random_shuffle(random, search.chosen, seat_count);
    for (int seat = 0; seat < seat_count; seat++) {
        poses[seat].position = maze_cell_centre(maze, search.chosen[seat]);
        poses[seat].heading = random_below(random, SIDE_COUNT) * QUARTER_TURN;
    }
}

Pose spawn_pose_at(const Maze *barriers, int cell)
{
    Vec centre = maze_cell_centre(barriers, cell);
    Vec size = maze_size(barriers);
    Vec inward = {size.x / 2 - centre.x, size.y / 2 - centre.y};
    /* Each tie is broken by the other axis, so that opposite cells face opposite ways. */
    Side level = (inward.x != 0 ? inward.x : inward.y) > 0 ? SIDE_EAST : SIDE_WEST;
    Side upright = (inward.y != 0 ? inward.y : inward.x) > 0 ? SIDE_SOUTH : SIDE_NORTH;
    Side first = abs(inward.x) >= abs(inward.y) ? level : upright;
    Side second = first == level ? upright : level;
    const Side order[SIDE_COUNT] = {first, second, second ^ 2, first ^ 2};

    int choice = 0;
    while (choice < SIDE_COUNT && maze_passage(barriers, cell, order[choice]) == NO_CELL) {
        choice++;
    }
    return (Pose){centre, (Angle)order[choice % SIDE_COUNT] * QUARTER_TURN};
}

/* Any of the cells with the highest worth; one below 0 is never chosen, and some cell is not. */
static int choose_best(const Maze *maze, const int16_t worth[], Random *random)
{
    int best = NO_CELL;
    int most = 0;
    int ties = 0;
    for (int cell = 0; cell < maze_cell_count(maze); cell++) {
        if (worth[cell] >= most) {
            ties = worth[cell] > most ? 1 : ties + 1;
            most = worth[cell];
            best = random_below(random, ties) == 0 ? cell : best;
        }
    }
    return best;
}

/* For a seat that has no mark. In a mode with flags, it starts by its own. */
static int choose_start(const TanksStage *stage, const Maze *barriers, int seat, Random *random)
{
    const TankMap *map = &stage->map;
    bool has_home = stage->rules.mode == MODE_FLAG;
    int anchor = has_home ? map->flags[stage->sides[seat]] : NO_CELL;
    for (int other = 0; other < MAX_SEATS && anchor == NO_CELL; other++) {
        anchor = map->starts[(seat % 2 + other) % MAX_SEATS];
    }

    /* Walls that can be broken do not keep it in one small room with the others. */
    Maze lasting;
    Distances reach;
    map_build_maze(map, STOPS_TANKS_FOR_GOOD, &lasting);
    maze_measure(has_home ? barriers : &lasting,
                 anchor != NO_CELL ? anchor : maze_main_cell(&lasting), &reach);

    int16_t worth[MAZE_MAX_CELLS];
    for (int cell = 0; cell < maze_cell_count(barriers); cell++) {
        int gap = has_home ? 1 : WANTED_GAP;
        for (int other = 0; other < stage->seat_count; other++) {
            if (map->starts[other] != NO_CELL) {
                gap = int_min(gap, maze_open_distance(barriers, cell, map->starts[other]));
            }
        }
        bool allowed = reach.to[cell] <= (has_home ? HOME_STEPS - 1 : UNREACHABLE - 1);
        worth[cell] = (int16_t)(allowed ? gap : -1);
    }
    return choose_best(barriers, worth, random);
}

/* The seats are placed in any order, so that none has the pick of the cells. */
static void place_unmarked(TanksStage *stage, const Maze *barriers, Random *random)
{
    int order[MAX_SEATS] = {0, 1, 2, 3, 4, 5, 6, 7};
    random_shuffle(random, order, stage->seat_count);
    for (int i = 0; i < stage->seat_count; i++) {
        int *start = &stage->map.starts[order[i]];
        *start = *start != NO_CELL ? *start : choose_start(stage, barriers, order[i], random);
    }
}

/* In a generated maze with flags, each of the second side starts opposite one of the first. */
static void mirror_starts(TanksStage *stage)
{
    for (int seat = 1; seat < stage->seat_count; seat += 2) {
        if (stage->sides[seat] != stage->sides[seat - 1]) {
            stage->map.starts[seat] = symmetric_cell(&stage->maze, stage->map.starts[seat - 1]);
        }
    }
}

void spawn_place_seats(TanksStage *stage, const TanksState *state, Pose poses[MAX_SEATS])
{
    const Maze *barriers = tanks_barriers(stage, state);
    Random random = random_stream(stage->seed, SPAWN_STREAM);
    if (!stage->is_drawn && stage->rules.mode != MODE_FLAG) {
        spawn_choose(barriers, stage->seat_count, &random, poses);
        for (int seat = 0; seat < stage->seat_count; seat++) {
            stage->map.starts[seat] = maze_cell_at(barriers, poses[seat].position);
        }
        return;
    }

    place_unmarked(stage, barriers, &random);
    if (!stage->is_drawn) {
        mirror_starts(stage);
    }
    for (int seat = 0; seat < stage->seat_count; seat++) {
        poses[seat] = spawn_pose_at(barriers, stage->map.starts[seat]);
    }
}

static int entry_worth(const TanksStage *stage, const TanksState *state, int seat, int cell)
{
    const Maze *maze = &stage->maze;
    int safety = SAFE_DISTANCE;
    bool is_free = true;
    for (int other = 0; other < stage->seat_count; other++) {
        const Tank *tank = &state->tanks[other];
        int steps = maze_open_distance(maze, cell, maze_cell_at(maze, tank->pose.position));
        if (tank_alive(tank)) {
            safety = seats_allied(stage, seat, other) ? safety : int_min(safety, steps);
            is_free &= steps > 0;
        }
    }
    if (stage->rules.mode == MODE_HILL) {
        int hill = stage->map.hills.cells[state->mode.hill];
        safety = int_min(safety, int_min(maze_open_distance(maze, cell, hill), HILL_DISTANCE));
    }
    return is_free ? 1 + safety : 0;
}

int spawn_choose_entry(const TanksStage *stage, const TanksState *state, int seat)
{
    const TankMap *map = &stage->map;
    bool has_home = stage->rules.mode == MODE_FLAG;
    /* An enemy of a wave comes in where the first player can be driven to. */
    int origin = map->starts[seat_is_enemy(stage, seat) ? 0 : seat];
    Maze lasting;
    const Maze *maze = tanks_barriers(stage, state);
    if (stage->is_drawn) {
        map_build_maze(map, STOPS_TANKS_FOR_GOOD, &lasting);
        maze = &lasting;
    }

    Distances reach;
    Distances from_foe;
    maze_measure(maze, has_home ? map->flags[stage->sides[seat]] : origin, &reach);
    if (has_home) {
        maze_measure(maze, map->flags[1 - stage->sides[seat]], &from_foe);
    }

    int16_t worth[MAZE_MAX_CELLS];
    for (int cell = 0; cell < maze_cell_count(maze); cell++) {
        bool allowed =
            reach.to[cell] != UNREACHABLE && (!has_home || reach.to[cell] <= from_foe.to[cell]);
        bool guards_flag = has_home && reach.to[cell] < HOME_STEPS;
        int value = allowed && !guards_flag ? entry_worth(stage, state, seat, cell) : 0;
        worth[cell] = (int16_t)(allowed ? value : -1);
    }
    Random random = stage_random(stage, RESPAWN_STREAM + seat, state->tick);
    return choose_best(maze, worth, &random);
}
