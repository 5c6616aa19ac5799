#include "game/tanks/generator.h"

#include "game/tanks/symmetric_maze.h"

enum {
    GENERATED_HILLS = 5,
    MIN_FLAG_WIDTH = 9,
};

static void copy_walls(const Maze *maze, TankMap *map)
{
    for (int edge = 0; edge < 2 * maze_cell_count(maze); edge++) {
        bool walled = maze_passage(maze, edge_cell(edge), edge_side(edge)) == NO_CELL;
        map->edges[edge] = walled && maze_has_edge(maze, edge) ? EDGE_WALL : EDGE_OPEN;
    }
}

static void vary_walls(TankMap *map, const Maze *maze, const Rules *rules, bool symmetric,
                       Random *random)
{
    int breakable = rules->values[TANKS_BREAKABLE];
    int fences = rules->values[TANKS_FENCES];
    for (int edge = 0; edge < 2 * maze_cell_count(maze); edge++) {
        int twin = symmetric && map->edges[edge] ? symmetric_edge(maze, edge) : edge;
        if (twin < edge) {
            map->edges[edge] = map->edges[twin];
        } else if (map->edges[edge] == EDGE_WALL) {
            int roll = random_below(random, int_max(100, breakable + fences));
            EdgeKind other = roll < breakable + fences ? EDGE_FENCE : EDGE_WALL;
            map->edges[edge] = (uint8_t)(roll < breakable ? EDGE_BREAKABLE : other);
        }
    }
}

/* A place that is fought over has no walls of its own. */
static void open_cell(TankMap *map, const Maze *maze, int cell)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (maze_edge(maze, cell, side) != NO_EDGE) {
            map->edges[maze_edge(maze, cell, side)] = EDGE_OPEN;
        }
    }
}

/* The cell that can be reached and is farthest from the nearest of `others`, as the crow flies. */
static int farthest_from(const Maze *maze, const Distances *reach, const int others[], int count,
                         Random *random)
{
    int best = NO_CELL;
    int most = -1;
    int ties = 0;
    for (int cell = 0; cell < maze_cell_count(maze); cell++) {
        int nearest = UNREACHABLE;
        for (int i = 0; i < count; i++) {
            nearest = int_min(nearest, maze_open_distance(maze, cell, others[i]));
        }
        if (reach->to[cell] == UNREACHABLE || nearest < most) {
            continue;
        }
        ties = nearest > most ? 1 : ties + 1;
        most = nearest;
        best = random_below(random, ties) == 0 ? cell : best;
    }
    return best;
}

static bool is_at_border(const Maze *maze, int cell)
{
    bool at_border = false;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        at_border |= maze_neighbour(maze, cell, side) == NO_CELL;
    }
    return at_border;
}

/* They keep off the border if they can. */
static void choose_hills(TankMap *map, const Maze *maze, Distances reach, Random *random)
{
    Distances inner = reach;
    for (int cell = 0; cell < maze_cell_count(maze); cell++) {
        if (is_at_border(maze, cell)) {
            inner.to[cell] = UNREACHABLE;
        }
    }
    const Distances *allowed = maze_count_reached(maze, &inner) > 1 ? &inner : &reach;

    MapPlaces *hills = &map->hills;
    int wanted = int_min(GENERATED_HILLS, maze_count_reached(maze, allowed));
    for (; hills->count < wanted; hills->count++) {
        hills->cells[hills->count] =
            farthest_from(maze, allowed, hills->cells, hills->count, random);
    }
}

static void generate(TanksStage *stage, const RoundSetup *setup, Random *random)
{
    const Rules *rules = &setup->rules;
    TankMap *map = &stage->map;
    Maze *maze = &stage->maze;
    TankMode mode = stage->rules.mode;
    int players = seats_count(stage->players);
    int width = tank_rules_width(rules, players);
    int height = tank_rules_height(rules, players);

    if (mode == MODE_FLAG) {
        width = rules->values[TANKS_WIDTH] > 0 ? width : int_max(width, MIN_FLAG_WIDTH);
        symmetric_maze_generate(maze, width, height, rules->values[TANKS_LOOPS], random);
    } else {
        maze_generate(maze, width, height, rules->values[TANKS_LOOPS], random);
    }
    map_clear(map, width, height);
    if (!stage_has_mode(stage) &&
        rules->values[TANKS_BREAKABLE] + rules->values[TANKS_FENCES] == 0) {
        return;
    }

    copy_walls(maze, map);
    vary_walls(map, maze, rules, mode == MODE_FLAG, random);
    if (mode == MODE_FLAG) {
        map->flags[0] = height / 2 * width;
        map->flags[1] = symmetric_cell(maze, map->flags[0]);
        open_cell(map, maze, map->flags[0]);
        open_cell(map, maze, map->flags[1]);
    } else if (mode == MODE_HILL) {
        choose_hills(map, maze, (Distances){0}, random);
        for (int i = 0; i < map->hills.count; i++) {
            open_cell(map, maze, map->hills.cells[i]);
        }
    }
    map_build_maze(map, STOPS_SHELLS, maze);
}

/* They go where the first tank can get to, if need be by breaking walls. */
static void add_missing_places(TanksStage *stage, Random *random)
{
    TankMap *map = &stage->map;
    Maze maze;
    Distances reach;
    map_build_maze(map, STOPS_TANKS_FOR_GOOD, &maze);
    maze_measure(&maze, map->starts[0] != NO_CELL ? map->starts[0] : maze_main_cell(&maze), &reach);

    if (stage->rules.mode == MODE_HILL && map->hills.count == 0) {
        choose_hills(map, &maze, reach, random);
    }
    if (stage->rules.mode == MODE_FLAG && map->flags[0] == NO_CELL) {
        int anywhere = farthest_from(&maze, &reach, NULL, 0, random);
        map->flags[0] = map->starts[0] != NO_CELL
                            ? map->starts[0]
                            : farthest_from(&maze, &reach, &anywhere, 1, random);
        bool has_second = map->starts[1] != NO_CELL && reach.to[map->starts[1]] != UNREACHABLE;
        map->flags[1] =
            has_second ? map->starts[1] : farthest_from(&maze, &reach, map->flags, 1, random);
    }
}

void generator_lay_out(TanksStage *stage, const RoundSetup *setup)
{
    Random random = random_stream(setup->seed, MAZE_STREAM);
    stage->is_drawn = setup->level.size > 0;
    if (!stage->is_drawn) {
        generate(stage, setup, &random);
    } else {
        map_unpack(setup->level, &stage->map);
        map_build_maze(&stage->map, STOPS_SHELLS, &stage->maze);
        add_missing_places(stage, &random);
    }
    stage->has_special_walls =
        map_has_edge_of(&stage->map, EDGE_BREAKABLE) || map_has_edge_of(&stage->map, EDGE_FENCE);
}
