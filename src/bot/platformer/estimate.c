#include "bot/platformer/estimate.h"

#include "game/platformer/blocks.h"
#include "game/platformer/hero.h"
#include "game/platformer/platforms.h"
#include "game/platformer/tracks.h"

#include <assert.h>
#include <stdlib.h>

/* In ticks. A wait counts for less than its length, so that a hero who has time to spare still
 * makes for the place. */
enum {
    COST_ENEMY_ASTRAY = 100,
    COST_ENEMY_MISSING = 600,
    COST_MISSED_PLATFORM = 100,
    WAIT_DIVISOR = 3,
    RIDE_DIVISOR = 2,

    /* How often it looks at where something on a track will be. */
    SAMPLE_TICKS = 32,
    NEVER = COST_BOARD * WAIT_DIVISOR,
};

enum {
    /* In columns. Nearer than this, an enemy that is not there is taken to be dead. */
    AID_IN_SIGHT = SCREEN_WIDTH / TILE / 2,
    /* These bound the work in a crowd. */
    MAX_TRACKS_TRIED = 4,
    MAX_BLOCKS_TRIED = 8,
};

typedef struct Appraisal {
    const Heuristic *heuristic;
    const CellMap *cell_map;
    const PlatformerState *state;
    const Hero *hero;
    int layer;
} Appraisal;

static int phase_of(const Hero *hero)
{
    int speed = hero->velocity.y;
    if (hero_can_jump(hero)) {
        return hero->powers & POWER_HIGH_JUMP ? PHASE_HIGH_JUMP : PHASE_JUMP;
    }
    if (speed > 0) {
        int apex = hero->position.y + speed * speed / (2 * (hero->cut ? CUT_GRAVITY : GRAVITY));
        return int_max(PHASE_APEX - (tile_of(apex) - tile_of(hero->position.y)), PHASE_BOUNCE);
    }
    return PHASE_APEX + 1 + (PHASE_PLUMMET - PHASE_APEX - 1) * -speed / MAX_FALL_SPEED;
}

static const CostToExit *ways_at(const Appraisal *appraisal, int cell)
{
    return heuristic_ways(appraisal->heuristic, appraisal->layer, cell);
}

static CostToExit way_of(const Appraisal *appraisal, int x)
{
    const Hero *hero = appraisal->hero;
    int cell = cell_map_cell(appraisal->cell_map, x, tile_of(hero->position.y));
    return ways_at(appraisal, cell)[phase_of(hero)];
}

static bool is_in_sight(const Appraisal *appraisal, int cell)
{
    int here = cell_map_nearest_cell(appraisal->cell_map, appraisal->hero->position);
    return (cell - here) / appraisal->cell_map->rows <= AID_IN_SIGHT;
}

static const EntityPlacement *placement_of(const Appraisal *appraisal, const Entity *entity)
{
    return &stage_placements(appraisal->cell_map->stage)[entity->placement];
}

/* Samples are at the same ticks whenever they are taken, so an estimate falls evenly with time. */
static int next_sample(int tick)
{
    return (tick / SAMPLE_TICKS + 1) * SAMPLE_TICKS;
}

static int ticks_until_near(const EntityPlacement *placement, Vec place, int from)
{
    int end = from + 2 * track_trip_ticks(placement->aim);
    for (int tick = from; tick < end; tick = next_sample(tick)) {
        Vec offset = vec_subtract(track_position(placement, tick), place);
        if (abs(offset.x) <= TILE && abs(offset.y) <= TILE) {
            return tick - from;
        }
    }
    return NEVER;
}

/* From that tick, until a live one of that kind comes by a tile. NEVER if none will. */
static int ticks_to_wait(const Appraisal *appraisal, EntityKind kind, Vec tile, int from)
{
    const PlatformerState *state = appraisal->state;
    Vec place = {tile.x * TILE, tile.y * TILE};
    Box near = box_at((Box){{0, -TILE / 2}, {TILE, 2 * TILE}}, place);
    int wait = NEVER;
    for (int i = 0, tried = 0; i < state->entity_count && tried < MAX_TRACKS_TRIED; i++) {
        const Entity *entity = &state->entities[i];
        if (entity->kind == kind &&
            boxes_overlap(near, track_bounds(placement_of(appraisal, entity)))) {
            wait = int_min(wait, ticks_until_near(placement_of(appraisal, entity), place, from));
            tried++;
        }
    }
    return wait;
}

/* The extra cost when the mush that a way bounces off is somewhere else. */
static int cost_of_mush(const Appraisal *appraisal, int bounce)
{
    const PlatformerState *state = appraisal->state;
    int wanted = ways_at(appraisal, bounce)[PHASE_BOUNCE].cost;
    int cost = COST_ENEMY_MISSING;
    for (int i = 0; i < state->entity_count; i++) {
        if (state->entities[i].kind != ENTITY_MUSH) {
            continue;
        }
        int cell = cell_map_nearest_cell(appraisal->cell_map, state->entities[i].position);
        if (cell_map_share_floor(appraisal->cell_map, cell, bounce)) {
            int offered = ways_at(appraisal, cell)[PHASE_BOUNCE].cost;
            cost = int_min(cost, int_min(abs(offered - wanted), COST_ENEMY_ASTRAY));
        }
    }
    return cost;
}

static int cost_of_flyer(const Appraisal *appraisal, int bounce, int arrival)
{
    int wait =
        ticks_to_wait(appraisal, ENTITY_FLYER, cell_map_tile(appraisal->cell_map, bounce), arrival);
    return wait == NEVER ? COST_ENEMY_MISSING : int_min(wait / WAIT_DIVISOR, COST_ENEMY_ASTRAY);
}

/* What is saved by those that are broken already, of a run of blocks that starts there. */
static int saving_on_blocks(const Appraisal *appraisal, int cell)
{
    int count = 0;
    for (; count < MAX_BLOCKS_TRIED && cell != NO_AID; count++) {
        Vec tile = cell_map_tile(appraisal->cell_map, cell);
        if (!(appraisal->cell_map->cells[cell] & CELL_BLOCK) ||
            !block_is_broken(appraisal->state, tile.x, tile.y)) {
            break;
        }
        cell = heuristic_aid(appraisal->heuristic, ways_at(appraisal, cell)[PHASE_JUMP]);
    }
    return count * COST_BREAK;
}

/* The cost of a way that is begun at that tick. */
static int cost_with_aid(const Appraisal *appraisal, CostToExit way, int tick)
{
    int aid = heuristic_aid(appraisal->heuristic, way);
    if (aid == NO_AID) {
        return way.cost;
    }
    Cell marks = appraisal->cell_map->cells[aid];
    if (marks & CELL_BLOCK) {
        return way.cost - saving_on_blocks(appraisal, aid);
    }
    if (!is_in_sight(appraisal, aid)) {
        return way.cost + (marks & CELL_RIDE ? 0 : COST_ENEMY_ASTRAY);
    }

    int approach = way.cost - ways_at(appraisal, aid)[PHASE_STANDING].cost;
    if (marks & CELL_RIDE) {
        Vec under = vec_add(cell_map_tile(appraisal->cell_map, aid), (Vec){0, -1});
        int arrival = tick + int_max(approach - COST_BOARD, 0);
        return way.cost - COST_BOARD +
               ticks_to_wait(appraisal, ENTITY_PLATFORM, under, arrival) / WAIT_DIVISOR;
    }
    return way.cost + (marks & CELL_BOUNCE
                           ? cost_of_mush(appraisal, aid)
                           : cost_of_flyer(appraisal, aid, tick + int_max(approach, 0)));
}

/* For a hero who is on that platform from that tick, and gets off at the best moment. */
static int cost_of_ride(const Appraisal *appraisal, const EntityPlacement *platform, int from)
{
    CostToExit best = {HEURISTIC_HOPELESS, NO_AID};
    int best_tick = from;
    int end = from + 2 * track_trip_ticks(platform->aim);
    for (int tick = from; tick < end; tick = next_sample(tick)) {
        int cell = cell_map_ride_cell(appraisal->cell_map, track_position(platform, tick));
        CostToExit way = ways_at(appraisal, cell)[PHASE_STANDING];
        if (way.cost + (tick - best_tick) / RIDE_DIVISOR < best.cost) {
            best = way;
            best_tick = tick;
        }
    }
    return cost_with_aid(appraisal, best, best_tick) +
           (best_tick - appraisal->state->tick) / RIDE_DIVISOR;
}

/* The tick at which a hero in the air can come down on a platform, or 0 if it cannot. */
static int landing_tick(const Appraisal *appraisal, const EntityPlacement *platform)
{
    enum {
        STRIDE = 8,
        LONGEST_FLIGHT = 128
    };
    const Hero *hero = appraisal->hero;
    int y = hero->position.y;
    int speed = hero->velocity.y;
    bool above = y + PLATFORM_GRACE >= track_position(platform, appraisal->state->tick).y + TILE;
    for (int ticks = STRIDE; ticks <= LONGEST_FLIGHT && (above || speed > 0); ticks += STRIDE) {
        int slowing = STRIDE * (hero->cut && speed > 0 ? CUT_GRAVITY : GRAVITY);
        int next = int_max(speed - slowing, -MAX_FALL_SPEED);
        y += STRIDE * (speed + next) / 2;
        speed = next;

        Vec place = track_position(platform, appraisal->state->tick + ticks);
        if (above && y < place.y + TILE) {
            int reach = RUN_SPEED * (ticks - STRIDE) + 3 * TILE / 4;
            return abs(place.x - hero->position.x) < reach ? appraisal->state->tick + ticks : 0;
        }
        above = y >= place.y + TILE;
    }
    return 0;
}

/* The least of `cost`, and that of landing on any platform. */
static int cost_of_landing(const Appraisal *appraisal, int cost)
{
    const PlatformerState *state = appraisal->state;
    for (int i = state->entity_count - 1, tried = 0; i >= 0 && tried < 2 * MAX_TRACKS_TRIED; i--) {
        const Entity *entity = &state->entities[i];
        if (entity->kind != ENTITY_PLATFORM ||
            abs(entity->position.x - appraisal->hero->position.x) > 8 * TILE) {
            continue;
        }
        tried++;
        int tick = landing_tick(appraisal, placement_of(appraisal, entity));
        if (tick > 0) {
            cost = int_min(cost, cost_of_ride(appraisal, placement_of(appraisal, entity), tick));
        }
    }
    return cost;
}

static int cost_on_foot(const Appraisal *appraisal)
{
    const Hero *hero = appraisal->hero;
    Box box = hero_box(hero);
    int middle = box.min.x + (box.max.x - box.min.x) / 2;
    int x = tile_of(middle);
    CostToExit way = way_of(appraisal, x);

    /* Within a cell it slopes toward the better neighbour, so that every move counts. */
    int slope = int_sign(way_of(appraisal, x + 1).cost - way_of(appraisal, x - 1).cost);
    int cost = slope * (middle - x * TILE - TILE / 2) / RUN_SPEED;

    /* In the air it cannot wait. If the platform is there, cost_of_landing finds it. */
    if (!hero->grounded && heuristic_aid_is_next(appraisal->heuristic, way)) {
        return cost + way.cost + COST_MISSED_PLATFORM;
    }
    return cost + cost_with_aid(appraisal, way, appraisal->state->tick);
}

static int cost_among_tracks(const Appraisal *appraisal)
{
    const Hero *hero = appraisal->hero;
    if (!hero->grounded) {
        return cost_of_landing(appraisal, cost_on_foot(appraisal));
    }
    const Entity *platform = platform_stood_on(appraisal->state, hero_box(hero));
    return platform
               ? cost_of_ride(appraisal, placement_of(appraisal, platform), appraisal->state->tick)
               : cost_on_foot(appraisal);
}

int heuristic_estimate(const Heuristic *heuristic, const PlatformerState *state, int seat)
{
    assert(heuristic->ready);
    const Hero *hero = &state->heroes[seat];
    int layer = (hero->powers & POWER_HIGH_JUMP ? LAYER_HIGH_JUMP : 0) |
                (hero->powers & POWER_SHOT ? LAYER_SHOT : 0);
    Appraisal appraisal = {heuristic, &heuristic->cell_map, state, hero,
                           layer & heuristic->full_layer};
    int cost = heuristic->cell_map.stage->has_tracks ? cost_among_tracks(&appraisal)
                                                     : cost_on_foot(&appraisal);
    return int_clamp(cost, 0, HEURISTIC_HOPELESS);
}
