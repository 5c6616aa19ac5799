#include "game/tanks/built_in_maps.h"

#include "game/level_facts.h"
#include "game/tanks/map_faults.h"
#include "game/tanks/map_rules.h"
#include "game/tanks/map_text.h"
#include "game/tanks/state.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "map_files.inc"

_Static_assert(COUNT_OF(MAP_FILES) == MISSION_COUNT + BUILT_IN_MAP_COUNT, "each has a file");

static void parse(int level, TankMap *map)
{
    assert(level >= 1 && level <= COUNT_OF(MAP_FILES));
    bool parsed = map_parse("built-in", MAP_FILES[level - 1], map, &(Error){0});
    assert(parsed);
    (void)parsed;
}

void built_in_mission(int mission, TankMap *map)
{
    parse(mission, map);
}

void built_in_map(int number, TankMap *map)
{
    parse(MISSION_COUNT + number, map);
}

static bool has_line(Span file, const char *line)
{
    size_t length = strlen(line);
    for (const uint8_t *rest = file.data, *end = rest + file.size;
         rest && (size_t)(end - rest) >= length;) {
        if (memcmp(rest, line, length) == 0) {
            return true;
        }
        rest = memchr(rest, '\n', (size_t)(end - rest));
        rest = rest ? rest + 1 : NULL;
    }
    return false;
}

/* It is asked on every frame, so only a file with that title is parsed. */
bool built_in_has_words_of(const TankMap *map)
{
    char line[sizeof map->title + sizeof VERBATIM("title \n")];
    snprintf(line, sizeof line, VERBATIM("title %s\n"), map->title);
    for (int level = 1; level <= COUNT_OF(MAP_FILES); level++) {
        if (has_line(MAP_FILES[level - 1], line)) {
            TankMap own;
            parse(level, &own);
            return own.width == map->width && own.height == map->height &&
                   strcmp(own.hint, map->hint) == 0;
        }
    }
    return false;
}

static void pack_built_in(int level, Buffer *packed)
{
    TankMap map;
    parse(level, &map);
    map_pack(&map, packed);
}

static size_t measure(Span packed)
{
    TankMap map;
    return map_unpack(packed, &map) ? sizeof(TanksStage) : 0;
}

/* From the worst maps that `scripts/bench hosted_levels` measures. */
enum {
    START_COST = 50,
    CELLS_PER_PLANNER_COST = 16,
};

static bool inspect(Span packed, LevelFacts *facts, Error *error)
{
    TankMap map;
    map_unpack(packed, &map);
    *facts = (LevelFacts){.tiles = map.width * map.height, .entities = map.enemy_count};
    facts->costs = (LevelCosts){.start = START_COST + facts->tiles,
                                .planner_usual = facts->tiles / CELLS_PER_PLANNER_COST};
    snprintf(facts->title, sizeof facts->title, "%s", map.title);
    snprintf(facts->hint, sizeof facts->hint, "%s", map.hint);
    return map_verify(packed, error);
}

static int choose(const Rules *rules)
{
    int map = rules->values[TANKS_MAP];
    int mission = rules->values[TANKS_MISSION];
    return mission > 0 || map == 0 ? mission : MISSION_COUNT + map;
}

static void set_defaults(Span packed, Rules *rules, OptionSet kept)
{
    TankMap map;
    map_unpack(packed, &map);
    map_set_defaults(&map, rules, kept);
}

const LevelKit TANKS_LEVELS = {TANKS_MISSION, pack_built_in, measure,
                               inspect,       choose,        set_defaults};
