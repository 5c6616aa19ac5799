/* A map for tanks: its walls, its marks, and what a mission adds. It comes from a file
 * (map_text.h), from its packed bytes, or from the generator (generator.h). */
#pragma once

#include "base/buffer.h"
#include "game/buttons.h"
#include "game/tanks/enemy_kinds.h"
#include "game/tanks/maze.h"

enum {
    MAP_MIN_WIDTH = 3,
    MAP_MIN_HEIGHT = 2,
    MAP_TITLE_CHARACTERS = 24,
    MAP_HINT_CHARACTERS = 80,
    MAX_MAP_PLACES = 8,
    MAX_MAP_ENEMIES = 24,
    MAX_CRATES = 3,
    FLAG_SIDES = 2,
    MAX_PAR = 999,
    MAP_THEME_COUNT = 5,
};

/* "any", and then the view's themes in their order. */
extern const Option MAP_THEME;

typedef enum EdgeKind {
    EDGE_OPEN,
    EDGE_WALL,
    EDGE_BREAKABLE,
    EDGE_FENCE,
    EDGE_KINDS,
} EdgeKind;

/* Cells, row by row. */
typedef struct MapPlaces {
    int count;
    int cells[MAX_MAP_PLACES];
} MapPlaces;

/* Those of one seat come in one after another. */
typedef struct MapEnemy {
    int seat;
    EnemyKind kind;
} MapEnemy;

typedef struct TankMap {
    char title[4 * MAP_TITLE_CHARACTERS + 1]; /* both may be empty */
    char hint[4 * MAP_HINT_CHARACTERS + 1];
    OptionSet set_options;
    int set_values[MAX_OPTIONS];
    int theme; /* a value of MAP_THEME; with 0 it changes from round to round */

    int width;
    int height;
    int starts[MAX_SEATS]; /* these two hold cells, or NO_CELL */
    int flags[FLAG_SIDES];
    MapPlaces hills;
    MapPlaces crates;

    int enemy_count;
    MapEnemy enemies[MAX_MAP_ENEMIES];
    int par_seconds; /* for a mission's stars; 0 for the usual */
    int par_shots;
    /* What a mission starts with at each place for crates; WEAPON_CANNON for nothing. */
    WeaponKind supplies[MAX_MAP_PLACES];

    uint8_t edges[MAZE_MAX_EDGES]; /* of EdgeKind */
} TankMap;

/* A border with nothing inside. */
void map_clear(TankMap *map, int width, int height);

/* A bit for each EdgeKind. */
enum {
    STOPS_SHELLS = 1 << EDGE_WALL | 1 << EDGE_BREAKABLE,
    STOPS_TANKS = STOPS_SHELLS | 1 << EDGE_FENCE,
    STOPS_TANKS_FOR_GOOD = 1 << EDGE_WALL | 1 << EDGE_FENCE,
};

/* Makes a maze with a wall for each edge of those kinds. */
void map_build_maze(const TankMap *map, unsigned kinds, Maze *maze);
/* The same for the fences alone, with no border. */
void map_build_fences(const TankMap *map, Maze *maze);
bool map_has_edge_of(const TankMap *map, EdgeKind kind);

int map_count_starts(const TankMap *map);
/* Whether it has the marks or the room for that mode. Any mode can be played on it all the same. */
bool map_suits(const TankMap *map, TankMode mode);

/* Copies a title or a hint as a line of a file can hold it: with plain spaces, none at either end,
 * and no control characters. Returns false if it has left out bytes that are not UTF-8. */
bool map_copy_text(char *target, size_t capacity, const char *source, int characters);

/* The packed form names options, enemies and weapons, so it outlasts a change to their order. */
void map_pack(const TankMap *map, Buffer *packed);
/* Fails on bytes that are no map, or that name something unknown. What it accepts is safe to play,
 * even with the faults of map_faults.h. */
bool map_unpack(Span packed, TankMap *map);
