#include "bot/platformer/scout.h"

#include "game/platformer/hero.h"

#include <stdlib.h>
#include <string.h>

/* A node's cost is its effort, with these on top. */
enum {
    ESTIMATE_WEIGHT = 12,
    /* For each earlier try from the same place. This is what gets it out of a dead end. */
    WEAR_WEIGHT = 64,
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
};

enum {
    ANCESTORS_PER_STEP = 64
};

static const Hero *hero_of(const Scout *scout, const PlatformerState *state)
{
    return &state->heroes[scout->solo.seat];
}

static Hash hash_pair(Hash hash, int high, int low)
{
    return hash_add(hash, (uint64_t)(uint32_t)high << 32 | (uint32_t)low);
}

static Hash hash_surroundings(Hash hash, const PlatformerState *state, const Hero *hero)
{
    for (int i = 0; i < state->entity_count; i++) {
        const Entity *entity = &state->entities[i];
        if (entity_type(entity)->motion != MOTION_NONE &&
            abs(entity->position.x - hero->position.x) < NOTICED_WITHIN) {
            hash = hash_pair(hash, entity->position.x / GRAIN_ENTITY, entity->velocity.x > 0);
            hash = hash_pair(hash, entity->position.y / GRAIN_ENTITY, entity->age / WAIT_TICKS);
        }
    }
    return hash;
}

/* The table forgets on a collision, which costs only time. The salt saves clearing it. */
static bool is_new(Scout *scout, const PlatformerState *state)
{
    const Hero *hero = hero_of(scout, state);
    Hash hash = hash_pair(scout->salt, hero->position.x / GRAIN_X, hero->position.y / GRAIN_Y);
    hash = hash_pair(hash, hero->velocity.x / GRAIN_SPEED, hero->velocity.y / GRAIN_SPEED);
    hash = hash_pair(hash, state->camera.x / GRAIN_CAMERA, hero->powers);
    hash = hash_pair(hash, hero->grounded | hero->cut << 1, hero->held & BUTTON_UP);
    hash = hash_surroundings(hash, state, hero);

    uint32_t *slot = &scout->seen[hash & (Hash)(scout->seen_count - 1)];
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

/* A place is fresh again when the nearest foe is somewhere else, which is what makes it wait. */
static uint16_t *wear_of(Scout *scout, const PlatformerState *state)
{
    const Hero *hero = hero_of(scout, state);
    bool bouncing = hero->velocity.y > 0 && !hero->jumping;
    Hash hash = hash_pair(HASH_START, tile_of(hero->position.x), tile_of(hero->position.y));
    hash = hash_pair(hash, hero->powers, bouncing);

    const Entity *foe = nearest_foe(state, hero);
    if (foe) {
        hash = hash_pair(hash, tile_of(foe->position.x), foe->velocity.x > 0);
    }
    return &scout->wear[hash % WEAR_SLOTS];
}

void scout_begin(Scout *scout, const Guide *guide, int seat, const PlatformerState *state,
                 Target target, Hash salt)
{
    scout->guide = guide;
    scout->solo = (Solo){guide->chart.stage, seat};
    scout->target = target;
    scout->salt = salt;
    solo_isolate(scout->solo, &scout->root, state);
    memset(scout->wear, 0, sizeof scout->wear);

    const Hero *hero = hero_of(scout, state);
    scout->nodes[ROOT_NODE] =
        (Node){NO_TICKET, NO_NODE, .estimate = (uint16_t)guide_estimate(guide, state, seat)};
    scout->node_count = 1;
    scout->queue.count = 0;
    scout->current = ROOT_NODE;
    scout->next_move = 0;

    scout->status = SCOUT_UNDER_WAY;
    scout->best = ROOT_NODE;
    scout->longest = ROOT_NODE;
    scout->farthest_x = hero->position.x;
}

static bool is_at_hand(const Scout *scout, int node)
{
    return node == ROOT_NODE || shelf_holds(&scout->shelf, scout->nodes[node].ticket);
}

static void fetch_base(Scout *scout, int node)
{
    if (node == ROOT_NODE) {
        memcpy(&scout->base, &scout->root, state_used_size(&scout->root));
    } else {
        shelf_fetch(&scout->shelf, scout->nodes[node].ticket, &scout->base);
    }
}

/* Plays one move toward the current node, from its nearest ancestor that is at hand. */
static int rebuild(Scout *scout)
{
    Node *node = &scout->nodes[scout->current];
    int ancestors = 0;
    for (; !is_at_hand(scout, node->parent); ancestors++) {
        node = &scout->nodes[node->parent];
    }

    fetch_base(scout, node->parent);
    int steps = solo_move(scout->solo, &scout->base, &MOVES[node->move]);
    node->ticket = shelf_put(&scout->shelf, &scout->base);
    return steps + 1 + ancestors / ANCESTORS_PER_STEP;
}

static void judge(Scout *scout, int index, const Hero *hero)
{
    const Node *node = &scout->nodes[index];
    scout->farthest_x = int_max(scout->farthest_x, hero->position.x);

    if (scout->trial.won) {
        scout->status = SCOUT_WON;
    } else if (node->grounded &&
               (node->estimate <= scout->target.estimate || hero->position.x >= scout->target.x)) {
        scout->status = SCOUT_ON_TARGET;
    }

    bool better = scout->best == ROOT_NODE || node->estimate < scout->nodes[scout->best].estimate;
    if (scout->status != SCOUT_UNDER_WAY || (node->grounded && better)) {
        scout->best = index;
    }
    if (node->grounded && node->ticks > scout->nodes[scout->longest].ticks) {
        scout->longest = index;
    }
}

/* The state in `trial` becomes a child of the current node. */
static void add_node(Scout *scout, int move)
{
    const Hero *hero = hero_of(scout, &scout->trial);
    int index = scout->node_count++;
    Node *node = &scout->nodes[index];
    *node = (Node){
        .ticket = NO_TICKET,
        .parent = scout->current,
        .ticks = scout->trial.tick - scout->root.tick,
        .effort = scout->nodes[scout->current].effort + MOVES[move].ticks + MOVES[move].effort,
        .estimate = (uint16_t)guide_estimate(scout->guide, &scout->trial, scout->solo.seat),
        .move = (uint8_t)move,
        .grounded = hero->grounded,
    };

    int cost = node->effort + ESTIMATE_WEIGHT * node->estimate +
               WEAR_WEIGHT * *wear_of(scout, &scout->trial) +
               (int)(hash_add_int(scout->salt, index) % TIE_BREAKS);
    queue_push(&scout->queue, (QueueEntry){cost, index});
    judge(scout, index, hero);
}

static int try_move(Scout *scout, int move)
{
    if (!move_is_worth_trying(&MOVES[move], &scout->base, scout->solo.seat)) {
        return 0;
    }
    PlatformerState *trial = &scout->trial;
    memcpy(trial, &scout->base, state_used_size(&scout->base));
    int steps = solo_move(scout->solo, trial, &MOVES[move]);

    if (hero_alive(hero_of(scout, trial)) && (trial->won || is_new(scout, trial))) {
        add_node(scout, move);
    }
    return steps + 1;
}

static void take_next_node(Scout *scout)
{
    if (scout->queue.count == 0) {
        scout->status = SCOUT_EXHAUSTED;
    } else if (scout->node_count + MOVE_COUNT > scout->queue.capacity) {
        scout->status = SCOUT_FULL;
    } else {
        scout->current = queue_pop(&scout->queue).item;
        scout->next_move = 0;
    }
}

static int work(Scout *scout)
{
    if (scout->next_move == MOVE_COUNT) {
        take_next_node(scout);
        return 1;
    }
    if (!is_at_hand(scout, scout->current)) {
        return rebuild(scout);
    }
    if (scout->next_move == 0) {
        fetch_base(scout, scout->current);
        uint16_t *wear = wear_of(scout, &scout->base);
        *wear = (uint16_t)int_min(*wear + 1, UINT16_MAX);
    }
    return try_move(scout, scout->next_move++);
}

int scout_resume(Scout *scout, int budget)
{
    int steps = 0;
    while (scout->status == SCOUT_UNDER_WAY && steps < budget) {
        steps += work(scout);
    }
    return steps;
}

int scout_foothold(const Scout *scout, int node, int ticks)
{
    while (node != ROOT_NODE &&
           (!scout->nodes[node].grounded || scout->nodes[node].ticks > ticks)) {
        node = scout->nodes[node].parent;
    }
    return node;
}

int scout_first_move(const Scout *scout, int node)
{
    while (node != ROOT_NODE && scout->nodes[node].parent != ROOT_NODE) {
        node = scout->nodes[node].parent;
    }
    return node;
}

void scout_spell(const Scout *scout, int node, Buttons buttons[])
{
    for (; node != ROOT_NODE; node = scout->nodes[node].parent) {
        const Node *last = &scout->nodes[node];
        int first_tick = scout->nodes[last->parent].ticks;
        for (int tick = first_tick; tick < last->ticks; tick++) {
            buttons[tick] = move_buttons(&MOVES[last->move], tick - first_tick);
        }
    }
}
