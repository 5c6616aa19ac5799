/* Dijkstra's algorithm, backward from the exits, over a cell and a phase of a jump. */
#include "bot/platformer/guide.h"

#include "game/platformer/hero.h"

#include <stdlib.h>
#include <string.h>

/* In ticks. */
enum {
    COST_SIDEWAYS = TILE / RUN_SPEED,
    COST_UPRIGHT = 4,
    COST_JUMP = 6,
    /* For a jump at the very limit of its reach, which is hard to find. */
    COST_STRETCH = 100,
    COST_STOMP = 120,
    COST_MUSH_ASTRAY = 100,
    COST_MUSH_MISSING = 600,
    COST_HAZARD = 150,
    COST_EDGE = 600,
    /* The model is rough, so what it thinks impossible, like a jump off thin air, is only dear. */
    COST_MIRACLE = 1200,
};

enum {
    PHASE_BOUNCE = 0,
    PHASE_HIGH_JUMP = 2,
    PHASE_JUMP = 3,
    PHASE_APEX = 6,
    PHASE_FALL = 8,
    PHASE_PLUMMET = 10,
    PHASE_LAST = 12,
    PHASE_STANDING = 13,
};

enum {
    LAYER_PLAIN = 0,
    LAYER_UPGRADED = 1,
    SETTLED_PER_STEP = 3,
    /* Nearer than this, a mush that is not there is taken to be dead. */
    SPRING_IN_SIGHT = SCREEN_WIDTH / TILE / 2,
};

/* The arc of a running jump, a cell at a time. From its last phase it goes back to PHASE_PLUMMET.
 * A stronger jump joins it earlier, and a step aside onto a perch ends it at any point. */
static const struct {
    int rise;
    bool drifts; /* it may also go a cell to either side */
} ARC[PHASE_STANDING] = {
    {1, false}, {1, false}, {1, true},   {1, false}, {1, true},   {1, true},   {0, true},
    {0, true},  {-1, true}, {-1, false}, {-1, true}, {-1, false}, {-1, false},
};

static Way *ways_at(const Guide *guide, int layer, int cell)
{
    int first = (layer * guide->chart.capacity + cell) * GUIDE_PHASES;
    return &guide->ways[first];
}

static Way dearer(Way way, int cost)
{
    return (Way){(uint16_t)int_min(way.cost + cost, GUIDE_HOPELESS - 1), way.spring};
}

static bool cell_is(const Guide *guide, int cell, int marks)
{
    return guide->chart.cells[cell] & marks;
}

static bool is_firm(const Guide *guide, int cell)
{
    return cell_is(guide, cell, CELL_PERCH) && !cell_is(guide, cell, CELL_HAZARD);
}

static void offer(Guide *guide, int cell, int phase, Way way)
{
    Way *known = &ways_at(guide, guide->layer, cell)[phase];
    if (!cell_is(guide, cell, CELL_WALL) && way.cost < known->cost) {
        *known = way;
        queue_push(&guide->queue, (QueueEntry){way.cost, cell * GUIDE_PHASES + phase});
    }
}

static void offer_in_air(Guide *guide, int cell, Way way)
{
    for (int phase = 0; phase < PHASE_STANDING; phase++) {
        offer(guide, cell, phase, way);
    }
}

/* Offers the cells from which that phase of the arc leads into this one. */
static void trace_arc(Guide *guide, int cell, int phase, Way way)
{
    int rise = ARC[phase].rise;
    if (rise != 0) {
        offer(guide, cell - rise, phase, dearer(way, COST_UPRIGHT));
    }

    Way drift = dearer(way, COST_SIDEWAYS + (phase == PHASE_APEX ? COST_STRETCH : 0));
    for (int side = -1; side <= 1 && ARC[phase].drifts; side += 2) {
        int beside = cell + side * guide->chart.rows;
        if (!cell_is(guide, beside, CELL_WALL) || !cell_is(guide, cell - rise, CELL_WALL)) {
            offer(guide, beside - rise, phase, drift);
        }
    }
}

static void trace_flight(Guide *guide, int cell, int phase, Way way)
{
    if (phase > 0) {
        trace_arc(guide, cell, phase - 1, way);
    }
    if (phase == PHASE_PLUMMET) {
        trace_arc(guide, cell, PHASE_LAST, way);
    }
}

/* What leads to a phase within the same cell: taking off, or cutting a jump short. */
static void trace_on_the_spot(Guide *guide, int cell, int phase, Way way)
{
    if (phase == (guide->layer == LAYER_UPGRADED ? PHASE_HIGH_JUMP : PHASE_JUMP)) {
        offer(guide, cell, PHASE_STANDING,
              dearer(way, is_firm(guide, cell) ? COST_JUMP : COST_MIRACLE));
    }
    if (phase == PHASE_BOUNCE && cell_is(guide, cell, CELL_SPRING)) {
        offer(guide, cell, PHASE_STANDING, dearer((Way){way.cost, (uint16_t)cell}, COST_STOMP));
    }
    if (phase > 0 && phase <= PHASE_FALL) {
        offer(guide, cell, phase - 1, way);
    }
}

static void trace_landing(Guide *guide, int cell, Way way)
{
    for (int side = -1; side <= 1; side += 2) {
        int beside = cell + side * guide->chart.rows;
        offer_in_air(guide, beside, dearer(way, COST_SIDEWAYS));
        if (is_firm(guide, beside)) {
            offer(guide, beside, PHASE_STANDING, dearer(way, COST_SIDEWAYS));
        }
    }
}

static void settle(Guide *guide, QueueEntry entry)
{
    int cell = entry.item / GUIDE_PHASES;
    int phase = entry.item % GUIDE_PHASES;
    Way way = ways_at(guide, guide->layer, cell)[phase];
    if (entry.cost > way.cost) {
        return;
    }

    int toll = (cell_is(guide, cell, CELL_HAZARD) ? COST_HAZARD : 0) +
               (cell_is(guide, cell, CELL_OBSTACLE) ? COST_MIRACLE : 0);
    if (phase == PHASE_STANDING) {
        offer_in_air(guide, cell, way);
        trace_landing(guide, cell, dearer(way, toll));
    } else {
        trace_on_the_spot(guide, cell, phase, way);
        trace_flight(guide, cell, phase, dearer(way, toll));
    }
}

static void seed_cell(Guide *guide, int cell, bool at_edge)
{
    if (cell_is(guide, cell, CELL_EXIT)) {
        offer_in_air(guide, cell, (Way){0, NO_SPRING});
        offer(guide, cell, PHASE_STANDING, (Way){0, NO_SPRING});
    } else if (at_edge) {
        /* What lies past the edge may need the higher jump. */
        Way way = {COST_EDGE, NO_SPRING};
        offer_in_air(guide, cell, dearer(way, guide->layer == LAYER_PLAIN ? COST_MIRACLE : 0));
    }

    if (guide->layer == LAYER_PLAIN && cell_is(guide, cell, CELL_UPGRADE)) {
        for (int phase = 0; phase < GUIDE_PHASES; phase++) {
            offer(guide, cell, phase, ways_at(guide, LAYER_UPGRADED, cell)[phase]);
        }
    }
}

/* Clears a column, and offers the goals in it. Returns the steps that it took. */
static int seed_column(Guide *guide, int x)
{
    const Chart *chart = &guide->chart;
    int border = chart_cell(chart, x, 0) - 1;
    int queued = guide->queue.count;
    memset(ways_at(guide, guide->layer, border), UINT8_MAX,
           (size_t)chart->rows * GUIDE_PHASES * sizeof(Way));

    for (int cell = border + 1; cell < border + chart->rows - 1; cell++) {
        seed_cell(guide, cell, x == chart->right - 1 && !chart_reaches_end(chart));
    }
    return 1 + (chart->rows + guide->queue.count - queued) / GUIDE_PHASES;
}

void guide_begin(Guide *guide, const PlatformerStage *stage, int left, int columns)
{
    chart_begin(&guide->chart, stage, left, int_min(columns, GUIDE_MAX_COLUMNS));
    guide->queue.count = 0;
    guide->layer = LAYER_UPGRADED;
    guide->next_column = left;
    guide->ready = false;
}

static int work(Guide *guide)
{
    if (!chart_is_drawn(&guide->chart)) {
        return chart_draw_more(&guide->chart);
    }
    if (guide->next_column < guide->chart.right) {
        return seed_column(guide, guide->next_column++);
    }

    for (int i = 0; i < SETTLED_PER_STEP && guide->queue.count > 0; i++) {
        settle(guide, queue_pop(&guide->queue));
    }
    if (guide->queue.count == 0 && guide->layer == LAYER_PLAIN) {
        guide->ready = true;
    } else if (guide->queue.count == 0) {
        guide->layer = LAYER_PLAIN;
        guide->next_column = guide->chart.left;
    }
    return 1;
}

int guide_resume(Guide *guide, int budget)
{
    int steps = 0;
    while (!guide->ready && steps < budget) {
        steps += work(guide);
    }
    return steps;
}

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

static int layer_of(const Hero *hero)
{
    return hero->powers & POWER_HIGH_JUMP ? LAYER_UPGRADED : LAYER_PLAIN;
}

static Way way_of(const Guide *guide, const Hero *hero, int x)
{
    int cell = chart_cell(&guide->chart, x, tile_of(hero->position.y));
    return ways_at(guide, layer_of(hero), cell)[phase_of(hero)];
}

/* What it costs that no mush is just where a way wants one. */
static int cost_of_spring(const Guide *guide, const PlatformerState *state, const Hero *hero,
                          int spring)
{
    const Chart *chart = &guide->chart;
    int here = chart_nearest_cell(chart, hero->position);
    if ((spring - here) / chart->rows > SPRING_IN_SIGHT) {
        return COST_MUSH_ASTRAY;
    }

    int wanted = ways_at(guide, layer_of(hero), spring)[PHASE_BOUNCE].cost;
    int cost = COST_MUSH_MISSING;
    for (int i = 0; i < state->entity_count; i++) {
        const Entity *entity = &state->entities[i];
        if (entity_type(entity)->touch != TOUCH_HURT_UNLESS_STOMPED) {
            continue;
        }
        int cell = chart_nearest_cell(chart, entity->position);
        if (chart_share_floor(chart, cell, spring)) {
            int offered = ways_at(guide, layer_of(hero), cell)[PHASE_BOUNCE].cost;
            cost = int_min(cost, int_min(abs(offered - wanted), COST_MUSH_ASTRAY));
        }
    }
    return cost;
}

int guide_estimate(const Guide *guide, const PlatformerState *state, int seat)
{
    const Hero *hero = &state->heroes[seat];
    Box box = hero_box(hero);
    int middle = (box.min.x + box.max.x) / 2;
    int x = tile_of(middle);
    Way way = way_of(guide, hero, x);

    /* Within a cell it slopes toward the better neighbour, so that every move counts. */
    int slope = int_sign(way_of(guide, hero, x + 1).cost - way_of(guide, hero, x - 1).cost);
    int cost = way.cost + slope * (middle - x * TILE - TILE / 2) / RUN_SPEED;
    if (way.spring != NO_SPRING) {
        cost += cost_of_spring(guide, state, hero, way.spring);
    }
    return int_clamp(cost, 0, GUIDE_HOPELESS);
}
