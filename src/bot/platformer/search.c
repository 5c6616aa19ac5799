#include "bot/platformer/search.h"

#include "bot/platformer/estimate.h"
#include "game/platformer/blocks.h"
#include "game/platformer/hero.h"
#include "game/platformer/tracks.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A node's cost is its effort, with these on top. */
enum {
    ESTIMATE_WEIGHT = 12,
    /* For each earlier try from the same place. This is what gets it out of a dead end. */
    VISITS_WEIGHT = 64,
    TIE_BREAKS = 16,
};

/* States that differ by less than these count as the same. */
enum {
    GRAIN_X = TILE / 4,
    GRAIN_Y = TILE / 2,
    GRAIN_SPEED = WALK_SPEED,
    GRAIN_CAMERA = 2 * TILE,
    GRAIN_ENTITY = TILE / 2,
    NOTICED_WITHIN = 12 * TILE,
    FOE_WITHIN = 7 * TILE,
    BLOCKS_WITHIN = 3, /* tiles */
};

enum {
    ANCESTORS_PER_STEP = 64,
    /* A move that takes no more than this is played whole, whatever the budget. */
    LEAST_SLICE_STEPS = 256,
};

static const Hero *hero_of(const LevelSearch *search, const PlatformerState *state)
{
    return &state->heroes[search->solo.seat];
}

static Hash hash_pair(Hash hash, int high, int low)
{
    return hash_add(hash, (uint64_t)(uint32_t)high << 32 | (uint32_t)low);
}

static Hash hash_surroundings(Hash hash, const PlatformerState *state, const Hero *hero)
{
    for (int i = 0; i < state->entity_count; i++) {
        const Entity *entity = &state->entities[i];
        Motion motion = entity_type(entity)->motion;
        if (motion != MOTION_NONE && motion != MOTION_TRACK &&
            abs(entity->position.x - hero->position.x) < NOTICED_WITHIN) {
            hash = hash_pair(hash, entity->position.x / GRAIN_ENTITY, entity->velocity.x > 0);
            hash = hash_pair(hash, entity->position.y / GRAIN_ENTITY, entity->age / WAIT_TICKS);
        }
    }
    return hash;
}

/* A track's phase is hashed, since a wait at its slow end would otherwise seem to change nothing.
 */
static Hash hash_tracks(Hash hash, const LevelSearch *search, const PlatformerState *state)
{
    const PlatformerStage *stage = search->solo.stage;
    int x = hero_of(search, state)->position.x;
    uint64_t sum = 0;
    for (int i = 0; i < state->entity_count && stage->has_tracks; i++) {
        const Entity *entity = &state->entities[i];
        if (entity_type(entity)->motion != MOTION_TRACK) {
            continue;
        }
        const EntityPlacement *placement = &stage_placements(stage)[entity->placement];
        Box bounds = track_bounds(placement);
        if (x > bounds.min.x - FOE_WITHIN && x < bounds.max.x + FOE_WITHIN) {
            bool moves = !vec_equal(placement->aim, (Vec){0, 0});
            int phase = moves ? state->tick % (2 * track_trip_ticks(placement->aim)) : 0;
            sum += hash_pair(HASH_START, entity->placement, phase / WAIT_TICKS);
        }
    }
    return sum == 0 ? hash : hash_add(hash, sum);
}

/* Only those near the hero, so that breaking one does not make every place seem new. */
static Hash hash_broken(Hash hash, const PlatformerState *state, const Hero *hero)
{
    Vec middle = {tile_of(hero->position.x), tile_of(hero->position.y) + 2};
    int top = int_min(middle.y + BLOCKS_WITHIN, state->broken_rows - 1);
    for (int y = int_max(middle.y - BLOCKS_WITHIN, 0); y <= top; y++) {
        for (int x = int_max(middle.x - BLOCKS_WITHIN, 0); x <= middle.x + BLOCKS_WITHIN; x++) {
            hash = block_is_broken(state, x, y) ? hash_pair(hash, x, y) : hash;
        }
    }
    return hash;
}

/* The table forgets on a collision, which costs only time. The salt saves clearing it. */
static bool is_new(LevelSearch *search, const PlatformerState *state)
{
    const Hero *hero = hero_of(search, state);
    Hash hash = hash_pair(search->salt, hero->position.x / GRAIN_X, hero->position.y / GRAIN_Y);
    hash = hash_pair(hash, hero->velocity.x / GRAIN_SPEED, hero->velocity.y / GRAIN_SPEED);
    hash = hash_pair(hash, state->camera.x / GRAIN_CAMERA, hero->powers);
    hash = hash_pair(hash, hero->grounded | hero->cut << 1, hero->held & BUTTON_UP);
    hash = hash_surroundings(hash, state, hero);
    hash = hash_broken(hash_tracks(hash, search, state), state, hero);

    uint32_t *slot = &search->seen[hash & (Hash)(search->seen_count - 1)];
    uint32_t before = *slot;
    *slot = (uint32_t)(hash >> 32);
    return *slot != before;
}

static const Entity *nearest_foe(const PlatformerState *state, const Hero *hero)
{
    const Entity *nearest = NULL;
    int shortest = FOE_WITHIN;
    for (int i = 0; i < state->entity_count; i++) {
        const Entity *entity = &state->entities[i];
        Vec offset = vec_subtract(entity->position, hero->position);
        int distance = abs(offset.x) + abs(offset.y);
        if (distance < shortest && entity_type(entity)->shot_points > 0) {
            nearest = entity;
            shortest = distance;
        }
    }
    return nearest;
}

/* A place counts as unvisited when the nearest foe, or anything near on a track, is somewhere
 * else. This makes the hero wait. */
static uint16_t *visits_of(LevelSearch *search, const PlatformerState *state)
{
    const Hero *hero = hero_of(search, state);
    bool bouncing = hero->velocity.y > 0 && !hero->jumping;
    Hash hash = hash_pair(HASH_START, tile_of(hero->position.x), tile_of(hero->position.y));
    hash = hash_pair(hash, hero->powers, bouncing);

    const Entity *foe = nearest_foe(state, hero);
    if (foe) {
        hash = hash_pair(hash, tile_of(foe->position.x), foe->velocity.x > 0);
    }
    hash = hash_broken(hash_tracks(hash, search, state), state, hero);
    return &search->visits[hash % VISIT_SLOTS];
}

void level_search_begin(LevelSearch *search, const Heuristic *heuristic, int seat,
                        const PlatformerState *state, SearchGoal target, Hash salt)
{
    assert(heuristic->ready);
    assert(hero_alive(&state->heroes[seat]));
    search->heuristic = heuristic;
    search->solo = (Solo){heuristic->cell_map.stage, seat};
    search->target = target;
    search->salt = salt;
    solo_isolate(search->solo, &search->root, state);
    memset(search->visits, 0, sizeof search->visits);

    const Hero *hero = hero_of(search, state);
    search->nodes[ROOT_NODE] =
        (Node){NO_KEY, NO_NODE, .estimate = (uint16_t)heuristic_estimate(heuristic, state, seat)};
    search->node_count = 1;
    search->queue.count = 0;
    search->current = ROOT_NODE;
    search->next_move = 0;
    search->playing.move = NULL;

    search->status = SEARCH_UNDER_WAY;
    search->best = ROOT_NODE;
    search->longest = ROOT_NODE;
    search->farthest_x = hero->position.x;
}

static bool is_cached(const LevelSearch *search, int node)
{
    return node == ROOT_NODE || state_cache_holds(&search->cache, search->nodes[node].key);
}

static void fetch_base(LevelSearch *search, int node)
{
    if (node == ROOT_NODE) {
        state_copy(&search->base, &search->root);
    } else {
        state_cache_fetch(&search->cache, search->nodes[node].key, &search->base);
    }
}

/* Begins one move toward the current node, from its nearest ancestor that is in the cache. */
static int rebuild(LevelSearch *search)
{
    Node *node = &search->nodes[search->current];
    int ancestors = 0;
    for (; !is_cached(search, node->parent); ancestors++) {
        node = &search->nodes[node->parent];
    }

    fetch_base(search, node->parent);
    search->playing = (MoveInPlay){&MOVES[node->move], node};
    return ancestors / ANCESTORS_PER_STEP;
}

static void judge(LevelSearch *search, int index, const Hero *hero)
{
    const Node *node = &search->nodes[index];
    search->farthest_x = int_max(search->farthest_x, hero->position.x);

    if (search->trial.won) {
        search->status = SEARCH_WON;
    } else if (node->grounded && (node->estimate <= search->target.estimate ||
                                  hero->position.x >= search->target.x)) {
        search->status = SEARCH_ON_TARGET;
    }

    bool better =
        search->best == ROOT_NODE || node->estimate < search->nodes[search->best].estimate;
    if (search->status != SEARCH_UNDER_WAY || (node->grounded && better)) {
        search->best = index;
    }
    if (node->grounded && node->ticks > search->nodes[search->longest].ticks) {
        search->longest = index;
    }
}

/* The state in `trial` becomes a child of the current node. */
static void add_node(LevelSearch *search, int move)
{
    const Hero *hero = hero_of(search, &search->trial);
    int index = search->node_count++;
    Node *node = &search->nodes[index];
    *node = (Node){
        .key = NO_KEY,
        .parent = search->current,
        .ticks = search->trial.tick - search->root.tick,
        .effort = search->nodes[search->current].effort + MOVES[move].ticks + MOVES[move].effort,
        .estimate =
            (uint16_t)heuristic_estimate(search->heuristic, &search->trial, search->solo.seat),
        .move = (uint8_t)move,
        .grounded = hero->grounded,
    };

    int cost = node->effort + ESTIMATE_WEIGHT * node->estimate +
               VISITS_WEIGHT * *visits_of(search, &search->trial) +
               (int)(hash_add_int(search->salt, index) % TIE_BREAKS);
    queue_push(&search->queue, (QueueEntry){cost, index});
    judge(search, index, hero);
}

static void try_move(LevelSearch *search, const Move *move)
{
    if (move_is_worth_trying(move, search->solo, &search->base)) {
        state_copy(&search->trial, &search->base);
        search->playing = (MoveInPlay){move};
    }
}

static void end_move(LevelSearch *search)
{
    const PlatformerState *trial = &search->trial;
    if (search->playing.rebuilt) {
        search->playing.rebuilt->key = state_cache_put(&search->cache, &search->base);
    } else if (hero_alive(hero_of(search, trial)) && (trial->won || is_new(search, trial))) {
        add_node(search, (int)(search->playing.move - MOVES));
    }
    search->playing.move = NULL;
}

/* In a crowd, one move can take more than a whole budget. Its steps come to the same however it is
 * sliced. */
static int play_on(LevelSearch *search, int budget)
{
    MoveInPlay *playing = &search->playing;
    PlatformerState *state = playing->rebuilt ? &search->base : &search->trial;
    int cost = tick_cost(state);
    int steps = 0;
    for (; playing->tick < playing->move->ticks && solo_goes_on(search->solo, state);
         steps += cost) {
        if (steps >= int_max(budget, LEAST_SLICE_STEPS)) {
            playing->steps += steps;
            return steps;
        }
        solo_tick(search->solo, state, move_buttons(playing->move, playing->tick++));
    }

    steps = 1 + playing->tick * tick_cost(state) - playing->steps;
    end_move(search);
    return steps;
}

static void take_next_node(LevelSearch *search)
{
    if (search->queue.count == 0) {
        search->status = SEARCH_EXHAUSTED;
    } else if (search->node_count + MOVE_COUNT > search->queue.capacity) {
        search->status = SEARCH_FULL;
    } else {
        search->current = queue_pop(&search->queue).item;
        search->next_move = 0;
    }
}

static int work(LevelSearch *search)
{
    if (search->next_move == MOVE_COUNT) {
        take_next_node(search);
        return 1;
    }
    if (!is_cached(search, search->current)) {
        return rebuild(search);
    }
    if (search->next_move == 0) {
        fetch_base(search, search->current);
        uint16_t *visits = visits_of(search, &search->base);
        *visits = (uint16_t)int_min(*visits + 1, UINT16_MAX);
    }
    try_move(search, &MOVES[search->next_move++]);
    return 0;
}

int level_search_resume(LevelSearch *search, int budget)
{
    int steps = 0;
    while (search->status == SEARCH_UNDER_WAY && steps < budget) {
        steps += search->playing.move ? 0 : work(search);
        steps += search->playing.move ? play_on(search, budget - steps) : 0;
    }
    return steps;
}

int level_search_last_grounded(const LevelSearch *search, int node, int ticks)
{
    while (node != ROOT_NODE &&
           (!search->nodes[node].grounded || search->nodes[node].ticks > ticks)) {
        node = search->nodes[node].parent;
    }
    return node;
}

int level_search_first_move(const LevelSearch *search, int node)
{
    while (node != ROOT_NODE && search->nodes[node].parent != ROOT_NODE) {
        node = search->nodes[node].parent;
    }
    return node;
}

void level_search_buttons(const LevelSearch *search, int node, Buttons buttons[])
{
    for (; node != ROOT_NODE; node = search->nodes[node].parent) {
        const Node *last = &search->nodes[node];
        int first_tick = search->nodes[last->parent].ticks;
        for (int tick = first_tick; tick < last->ticks; tick++) {
            buttons[tick] = move_buttons(&MOVES[last->move], tick - first_tick);
        }
    }
}
