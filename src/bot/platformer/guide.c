/* Dijkstra's algorithm, backward from the exits, over a cell and a phase of a jump. */
#include "bot/platformer/guide.h"

#include "game/platformer/hero.h"

#include <string.h>

/* In ticks. */
enum {
    COST_SIDEWAYS = TILE / RUN_SPEED,
    COST_UPRIGHT = 4,
    COST_JUMP = 6,
    COST_STOMP = 120,
    COST_HAZARD = 150,
    COST_EDGE = 600,
    /* For jumping off thin air. The model is rough, so what it thinks impossible is only dear. */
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

    LAYER_PLAIN = 0,
    LAYER_UPGRADED = 1,
    SETTLED_PER_STEP = 3,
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

static uint16_t *costs_at(const Guide *guide, int layer, int cell)
{
    int first = (layer * guide->chart.capacity + cell) * GUIDE_PHASES;
    return &guide->costs[first];
}

static bool cell_is(const Guide *guide, int cell, int marks)
{
    return guide->chart.cells[cell] & marks;
}

static void offer(Guide *guide, int cell, int phase, int cost)
{
    uint16_t *known = &costs_at(guide, guide->layer, cell)[phase];
    cost = int_min(cost, GUIDE_SEALED - 1);
    if (!cell_is(guide, cell, CELL_WALL) && cost < *known) {
        *known = (uint16_t)cost;
        guide->overflowed |=
            !queue_push(&guide->queue, (QueueEntry){cost, cell * GUIDE_PHASES + phase});
    }
}

static void offer_every_phase(Guide *guide, int cell, int cost)
{
    for (int phase = 0; phase < GUIDE_PHASES; phase++) {
        offer(guide, cell, phase, cost);
    }
}

/* Offers the cells from which that phase of the arc leads into this one. */
static void trace_arc(Guide *guide, int cell, int phase, int cost)
{
    int rise = ARC[phase].rise;
    if (rise != 0) {
        offer(guide, cell - rise, phase, cost + COST_UPRIGHT);
    }
    for (int side = -1; side <= 1 && ARC[phase].drifts; side += 2) {
        int beside = cell + side * guide->chart.rows;
        if (!cell_is(guide, beside, CELL_WALL) || !cell_is(guide, cell - rise, CELL_WALL)) {
            offer(guide, beside - rise, phase, cost + COST_SIDEWAYS);
        }
    }
}

static void trace_take_off(Guide *guide, int cell, int phase, int cost)
{
    if (phase == (guide->layer == LAYER_UPGRADED ? PHASE_HIGH_JUMP : PHASE_JUMP)) {
        bool firm = cell_is(guide, cell, CELL_PERCH) && !cell_is(guide, cell, CELL_HAZARD);
        offer(guide, cell, PHASE_STANDING, cost + (firm ? COST_JUMP : COST_MIRACLE));
    }
    if (phase == PHASE_BOUNCE && cell_is(guide, cell, CELL_SPRING)) {
        offer(guide, cell, PHASE_STANDING, cost + COST_STOMP);
    }
}

static void trace_landing(Guide *guide, int cell, int cost)
{
    offer_every_phase(guide, cell, cost);
    for (int side = -1; side <= 1; side += 2) {
        int beside = cell + side * guide->chart.rows;
        bool firm = cell_is(guide, beside, CELL_PERCH) && !cell_is(guide, beside, CELL_HAZARD);
        for (int phase = 0; phase < PHASE_STANDING + firm; phase++) {
            offer(guide, beside, phase, cost + COST_SIDEWAYS);
        }
    }
}

static void settle(Guide *guide, QueueEntry entry)
{
    int cell = entry.item / GUIDE_PHASES;
    int phase = entry.item % GUIDE_PHASES;
    if (entry.cost > costs_at(guide, guide->layer, cell)[phase]) {
        return;
    }

    int onward = entry.cost + (cell_is(guide, cell, CELL_HAZARD) ? COST_HAZARD : 0);
    if (phase == PHASE_STANDING) {
        trace_landing(guide, cell, onward);
        return;
    }
    trace_take_off(guide, cell, phase, entry.cost);
    if (phase > 0) {
        trace_arc(guide, cell, phase - 1, onward);
    }
    if (phase == PHASE_PLUMMET) {
        trace_arc(guide, cell, PHASE_LAST, onward);
    }
    /* A jump can be cut short. */
    if (phase > 0 && phase <= PHASE_FALL) {
        offer(guide, cell, phase - 1, entry.cost);
    }
}

/* Clears a column, and offers the goals in it. Returns the steps that it took. */
static int seed_column(Guide *guide, int x)
{
    const Chart *chart = &guide->chart;
    int border = chart_cell(chart, x, 0) - 1;
    bool is_edge = x == chart->right - 1 && !chart_reaches_end(chart);
    int queued = guide->queue.count;
    memset(costs_at(guide, guide->layer, border), UINT8_MAX,
           (size_t)chart->rows * GUIDE_PHASES * sizeof(uint16_t));

    for (int cell = border + 1; cell < border + chart->rows - 1; cell++) {
        if (is_edge || cell_is(guide, cell, CELL_EXIT)) {
            offer_every_phase(guide, cell, cell_is(guide, cell, CELL_EXIT) ? 0 : COST_EDGE);
        }
        if (guide->layer == LAYER_PLAIN && cell_is(guide, cell, CELL_UPGRADE)) {
            for (int phase = 0; phase < GUIDE_PHASES; phase++) {
                offer(guide, cell, phase, costs_at(guide, LAYER_UPGRADED, cell)[phase]);
            }
        }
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
    guide->overflowed = false;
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
    if (hero->grounded || hero->ledge_ticks > 1) {
        return hero->powers & POWER_HIGH_JUMP ? PHASE_HIGH_JUMP : PHASE_JUMP;
    }
    if (speed > 0) {
        int apex = hero->position.y + speed * speed / (2 * (hero->cut ? CUT_GRAVITY : GRAVITY));
        return int_max(PHASE_APEX - (tile_of(apex) - tile_of(hero->position.y)), PHASE_BOUNCE);
    }
    return PHASE_APEX + 1 + (PHASE_PLUMMET - PHASE_APEX - 1) * -speed / MAX_FALL_SPEED;
}

static int cost_of(const Guide *guide, const Hero *hero, int x)
{
    int cell = chart_cell(&guide->chart, x, tile_of(hero->position.y));
    int layer = hero->powers & POWER_HIGH_JUMP ? LAYER_UPGRADED : LAYER_PLAIN;
    return costs_at(guide, layer, cell)[phase_of(hero)];
}

int guide_estimate(const Guide *guide, const Hero *hero)
{
    Box box = hero_box(hero);
    int middle = (box.min.x + box.max.x) / 2;
    int x = tile_of(middle);
    int cost = cost_of(guide, hero, x);
    if (cost == GUIDE_SEALED) {
        return guide->overflowed ? GUIDE_SEALED - 1 : GUIDE_SEALED;
    }

    /* Within a cell it slopes toward the better neighbour, so that every move counts. */
    int slope = int_sign(cost_of(guide, hero, x + 1) - cost_of(guide, hero, x - 1));
    int offset = (middle - x * TILE - TILE / 2) / RUN_SPEED;
    return int_clamp(cost + slope * offset, 0, GUIDE_SEALED - 1);
}
