#include "game/platformer/inspection.h"

#include "base/memory.h"
#include "game/platformer/state.h"

#include <stdio.h>
#include <stdlib.h>

/* From the worst levels that `scripts/bench hosted_levels` measures. */
enum {
    TICK_NANOSECONDS_PER_ENTITY = 500,
    START_NANOSECONDS_PER_TILE = 8,
    START_NANOSECONDS_PER_ENTITY = 200,
    /* A bot may play this many ticks past its budget, to finish trying a move. */
    PLANNED_TICKS = 25,
    NANOSECONDS_PER_MICROSECOND = 1000,
};

/* The most that are placed within the stretch in which entities are live. */
static int count_densest(Span packed, int count)
{
    EntityPlacement *placements = memory_zeroed_array((size_t)count + 1, sizeof *placements);
    level_read_placements(packed, placements);
    int most = 0;
    for (int first = 0, last = 0; last < count; last++) {
        while (placements[last].position.x - placements[first].position.x > LIVE_SPAN) {
            first++;
        }
        most = int_max(most, last - first + 1);
    }
    free(placements);
    return int_min(most, MAX_LIVE_ENTITIES);
}

bool level_inspect(Span packed, LevelFacts *facts, Error *error)
{
    LevelHeader header = level_header(packed);
    *facts =
        (LevelFacts){.tiles = header.width * header.height, .entities = header.placement_count};
    snprintf(facts->title, sizeof facts->title, "%s", header.title);

    LevelCosts *costs = &facts->costs;
    costs->tick = count_densest(packed, header.placement_count) * TICK_NANOSECONDS_PER_ENTITY /
                  NANOSECONDS_PER_MICROSECOND;
    costs->planner = PLANNED_TICKS * costs->tick;
    costs->start = (facts->tiles * START_NANOSECONDS_PER_TILE +
                    facts->entities * START_NANOSECONDS_PER_ENTITY) /
                   NANOSECONDS_PER_MICROSECOND;
    return header.number == 0 || error_set(error, "it claims to be part of the campaign");
}
