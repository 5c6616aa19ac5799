#include "game/platformer/inspection.h"

#include "base/memory.h"
#include "game/platformer/motions.h"
#include "game/platformer/state.h"

#include <stdio.h>
#include <stdlib.h>

/* From the worst levels that `scripts/bench hosted_levels` measures. */
enum {
    /* Nanoseconds. A live entity costs more where it has many solid ones to look among. */
    ENTITY_TICK_COST = 150,
    COST_PER_SOLID = 5,
    MOST_COST_OF_SOLIDS = 450,
    TILE_START_COST = 10,
    ENTITY_START_COST = 350,
    NANOSECONDS_PER_MICROSECOND = 1000,

    /* Microseconds. */
    LEAST_START_COST = 50,
    PLANNER_COST = 350,

    /* How many of the level's ticks a bot plays out in one of its own. */
    USUAL_PLANNED_TICKS = 3,
    PEAK_PLANNED_TICKS = 60,
};

/* How many of a trigger's arrows can be in the air. A packed level may make them all but still. */
static int count_arrows(const LevelHeader *header, Vec aim)
{
    int ticks = MAX_LIVE_ENTITIES * TRIGGER_TICKS;
    if (aim.x != 0) {
        ticks = int_min(ticks, LIVE_SPAN / abs(aim.x));
    }
    if (aim.y != 0) {
        ticks = int_min(ticks, (header->height * TILE + SCREEN_HEIGHT) / abs(aim.y));
    }
    return ticks / TRIGGER_TICKS + 1;
}

/* One that roams can keep up with the players, so it counts wherever it is placed. */
static bool roams(const EntityType *type)
{
    return type->motion == MOTION_PATROL || type->motion == MOTION_BOUNCE ||
           type->motion == MOTION_FLY;
}

/* How many live entities it stands for while it is near the players. */
static int count_nearby(const LevelHeader *header, const EntityPlacement *placement)
{
    const EntityType *type = &ENTITY_TYPES[placement->kind];
    if (type->motion == MOTION_SHOOT) {
        return 1 + count_arrows(header, placement->aim);
    }
    return !type->solid && !roams(type);
}

static int estimate_tick(const LevelHeader *header, const EntityPlacement placements[])
{
    int roaming = 0;
    int solid = 0;
    int nearby = 0;
    int most_nearby = 0;
    for (int first = 0, last = 0; last < header->placement_count; last++) {
        const EntityType *type = &ENTITY_TYPES[placements[last].kind];
        roaming += roams(type);
        solid += type->solid;
        nearby += count_nearby(header, &placements[last]);
        while (placements[last].position.x - placements[first].position.x > LIVE_SPAN) {
            nearby -= count_nearby(header, &placements[first++]);
        }
        most_nearby = int_max(most_nearby, nearby);
    }

    int each = ENTITY_TICK_COST + int_min(solid * COST_PER_SOLID, MOST_COST_OF_SOLIDS);
    return int_min(roaming + most_nearby, MAX_LIVE_ENTITIES) * each / NANOSECONDS_PER_MICROSECOND;
}

bool level_inspect(Span packed, LevelFacts *facts, Error *error)
{
    LevelHeader header = level_header(packed);
    *facts =
        (LevelFacts){.tiles = header.width * header.height, .entities = header.placement_count};
    snprintf(facts->title, sizeof facts->title, "%s", header.title);

    EntityPlacement *placements =
        memory_zeroed_array((size_t)header.placement_count + 1, sizeof *placements);
    level_read_placements(packed, placements);
    int tick = estimate_tick(&header, placements);
    free(placements);

    int start = facts->tiles * TILE_START_COST + facts->entities * ENTITY_START_COST;
    facts->costs = (LevelCosts){tick, LEAST_START_COST + start / NANOSECONDS_PER_MICROSECOND,
                                PLANNER_COST + USUAL_PLANNED_TICKS * tick,
                                PLANNER_COST + PEAK_PLANNED_TICKS * tick};
    return header.number == 0 || error_say(error, "it claims to be part of the campaign");
}
