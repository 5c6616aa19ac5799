/* Dijkstra's algorithm, backward from the exits, over a cell and a phase of a jump. */
#include "bot/platformer/heuristic.h"

#include "game/platformer/hero.h"
#include "game/platformer/tracks.h"

#include <string.h>

/* In ticks. */
enum {
    COST_SIDEWAYS = TILE / RUN_SPEED,
    COST_UPRIGHT = 4,
    COST_JUMP = 6,
    /* For a jump at the very limit of its reach, which is hard to find. */
    COST_STRETCH = 100,
    COST_STOMP = 120,
    COST_SPRING = 10,
    COST_RIDE = TILE / TRACK_SPEED,
    COST_HAZARD = 150,
    COST_EDGE = 600,
    /* The model is rough, so a move that it rules out, such as a jump in mid-air, only costs more.
     */
    COST_MIRACLE = 1200,
};

enum {
    SETTLED_PER_STEP = 3,
    /* It tells a hero with a shot from one without only if it can still cover this many columns. */
    FEWEST_COLUMNS = 96,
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

static CostToExit add_cost(CostToExit way, int cost)
{
    return (CostToExit){(uint16_t)int_min(way.cost + cost, HEURISTIC_HOPELESS - 1), way.aid};
}

static bool cell_is(const Heuristic *heuristic, int cell, int marks)
{
    return heuristic->cell_map.cells[cell] & marks;
}

static bool is_firm(const Heuristic *heuristic, int cell)
{
    return cell_is(heuristic, cell, CELL_PERCH) && !cell_is(heuristic, cell, CELL_HAZARD);
}

static void offer(Heuristic *heuristic, int cell, int phase, CostToExit way)
{
    CostToExit *known = &heuristic_ways(heuristic, heuristic->layer, cell)[phase];
    if (!cell_is(heuristic, cell, CELL_WALL) && way.cost < known->cost) {
        *known = way;
        queue_push(&heuristic->queue, (QueueEntry){way.cost, cell * HEURISTIC_PHASES + phase});
    }
}

static void offer_in_air(Heuristic *heuristic, int cell, CostToExit way)
{
    for (int phase = 0; phase < PHASE_STANDING; phase++) {
        offer(heuristic, cell, phase, way);
    }
}

typedef enum Entry {
    ENTRY_FROM_BELOW,
    ENTRY_FROM_SIDE,
    ENTRY_FROM_ABOVE,
} Entry;

/* The way as it is from just outside the cell, where a block has yet to be broken. */
static CostToExit enter(const Heuristic *heuristic, int cell, Entry entry, CostToExit way)
{
    if (!cell_is(heuristic, cell, CELL_BLOCK)) {
        return way;
    }
    bool shoots = (heuristic->layer & LAYER_SHOT) || !(heuristic->full_layer & LAYER_SHOT);
    bool breaks = entry == ENTRY_FROM_BELOW || (entry == ENTRY_FROM_SIDE && shoots);
    return add_cost((CostToExit){way.cost, (uint16_t)cell}, breaks ? COST_BREAK : COST_MIRACLE);
}

/* From `beside - rise`, a diagonal step goes by one corner or the other. */
static bool has_open_corner(const Heuristic *heuristic, int cell, int beside, int rise)
{
    int closed = CELL_WALL | (rise != 0 ? CELL_BLOCK : 0);
    int floor = rise < 0 ? CELL_ON_LEDGE : 0;
    return (!cell_is(heuristic, beside, closed) && !cell_is(heuristic, beside - rise, floor)) ||
           !cell_is(heuristic, cell - rise, closed | floor);
}

/* Offers the cells from which that phase of the arc leads into this one. */
static void trace_arc(Heuristic *heuristic, int cell, int phase, CostToExit way)
{
    int rise = ARC[phase].rise;
    if (rise > 0 || (rise < 0 && !cell_is(heuristic, cell - rise, CELL_ON_LEDGE))) {
        Entry entry = rise > 0 ? ENTRY_FROM_BELOW : ENTRY_FROM_ABOVE;
        offer(heuristic, cell - rise, phase,
              add_cost(enter(heuristic, cell, entry, way), COST_UPRIGHT));
    }

    CostToExit drift = add_cost(enter(heuristic, cell, ENTRY_FROM_SIDE, way),
                                COST_SIDEWAYS + (phase == PHASE_APEX ? COST_STRETCH : 0));
    for (int side = -1; side <= 1 && ARC[phase].drifts; side += 2) {
        int beside = cell + side * heuristic->cell_map.rows;
        if (has_open_corner(heuristic, cell, beside, rise)) {
            offer(heuristic, beside - rise, phase, drift);
        }
    }
}

static void trace_flight(Heuristic *heuristic, int cell, int phase, CostToExit way)
{
    if (phase > 0) {
        trace_arc(heuristic, cell, phase - 1, way);
    }
    if (phase == PHASE_PLUMMET) {
        trace_arc(heuristic, cell, PHASE_LAST, way);
    }
}

/* What leads to a phase within the same cell: taking off, or cutting a jump short. */
static void trace_on_the_spot(Heuristic *heuristic, int cell, int phase, CostToExit way)
{
    if (phase == (heuristic->layer & LAYER_HIGH_JUMP ? PHASE_HIGH_JUMP : PHASE_JUMP)) {
        bool holds = is_firm(heuristic, cell) || cell_is(heuristic, cell, CELL_RIDE);
        offer(heuristic, cell, PHASE_STANDING, add_cost(way, holds ? COST_JUMP : COST_MIRACLE));
    }
    if (phase == PHASE_BOUNCE && cell_is(heuristic, cell, CELL_BOUNCE | CELL_FLYER)) {
        offer(heuristic, cell, PHASE_STANDING,
              add_cost((CostToExit){way.cost, (uint16_t)cell}, COST_STOMP));
    }
    /* A spring throws a hero one cell higher than an enemy does. */
    if (phase == PHASE_BOUNCE && cell_is(heuristic, cell - 1, CELL_SPRING)) {
        offer(heuristic, cell - 1, PHASE_STANDING, add_cost(way, COST_SPRING));
    }
    if (phase > 0 && phase <= PHASE_FALL) {
        offer(heuristic, cell, phase - 1, way);
    }
}

static void trace_landing(Heuristic *heuristic, int cell, CostToExit way)
{
    for (int side = -1; side <= 1; side += 2) {
        int beside = cell + side * heuristic->cell_map.rows;
        offer_in_air(heuristic, beside, add_cost(way, COST_SIDEWAYS));
        if (is_firm(heuristic, beside)) {
            offer(heuristic, beside, PHASE_STANDING, add_cost(way, COST_SIDEWAYS));
        }
    }
}

static CostToExit board(CostToExit way, int cell)
{
    return add_cost((CostToExit){way.cost, (uint16_t)(cell + AID_IS_NEXT)}, COST_BOARD);
}

/* Offers the cells from which a platform brings a hero to this one. */
static void trace_ride(Heuristic *heuristic, int cell, CostToExit way)
{
    way = add_cost(way, COST_RIDE);
    for (int i = 0; i < 9; i++) {
        int from = cell + (i / 3 - 1) * heuristic->cell_map.rows + i % 3 - 1;
        if (cell_is(heuristic, from, CELL_RIDE)) {
            offer(heuristic, from, PHASE_STANDING,
                  is_firm(heuristic, from) ? board(way, from) : way);
        }
    }
}

static void trace_standing(Heuristic *heuristic, int cell, CostToExit way, int toll)
{
    way.aid = heuristic_aid(heuristic, way);
    if (cell_is(heuristic, cell, CELL_RIDE)) {
        trace_ride(heuristic, cell, add_cost(way, toll));
        way = is_firm(heuristic, cell) ? way : board(way, cell);
    }
    offer_in_air(heuristic, cell, way);
    trace_landing(heuristic, cell, enter(heuristic, cell, ENTRY_FROM_SIDE, add_cost(way, toll)));
}

static void settle(Heuristic *heuristic, QueueEntry entry)
{
    int cell = entry.item / HEURISTIC_PHASES;
    int phase = entry.item % HEURISTIC_PHASES;
    CostToExit way = heuristic_ways(heuristic, heuristic->layer, cell)[phase];
    if (entry.cost > way.cost) {
        return;
    }

    int toll = (cell_is(heuristic, cell, CELL_HAZARD) ? COST_HAZARD : 0) +
               (cell_is(heuristic, cell, CELL_OBSTACLE) ? COST_MIRACLE : 0);
    if (phase == PHASE_STANDING) {
        trace_standing(heuristic, cell, way, toll);
    } else {
        trace_on_the_spot(heuristic, cell, phase, way);
        trace_flight(heuristic, cell, phase, add_cost(way, toll));
    }
}

/* With what lies in the cell, a hero goes on by the ways of a better layer. */
static void seed_upgrade(Heuristic *heuristic, int cell, int gained)
{
    for (int phase = 0; phase < HEURISTIC_PHASES; phase++) {
        offer(heuristic, cell, phase,
              heuristic_ways(heuristic, heuristic->layer | gained, cell)[phase]);
    }
}

static void seed_cell(Heuristic *heuristic, int cell, bool at_edge)
{
    int lacking = heuristic->full_layer & ~heuristic->layer;
    if (cell_is(heuristic, cell, CELL_EXIT)) {
        offer_in_air(heuristic, cell, (CostToExit){0, NO_AID});
        offer(heuristic, cell, PHASE_STANDING, (CostToExit){0, NO_AID});
    } else if (at_edge) {
        /* What lies past the edge may need any upgrade. */
        int risks = (lacking & LAYER_HIGH_JUMP ? 1 : 0) + (lacking & LAYER_SHOT ? 1 : 0);
        offer_in_air(heuristic, cell,
                     add_cost((CostToExit){COST_EDGE, NO_AID}, risks * COST_MIRACLE));
    }

    int gained = lacking & ((cell_is(heuristic, cell, CELL_UPGRADE) ? LAYER_HIGH_JUMP : 0) |
                            (cell_is(heuristic, cell, CELL_WEAPON) ? LAYER_SHOT : 0));
    if (gained) {
        seed_upgrade(heuristic, cell, gained);
    }
}

/* Clears a column, and offers the goals in it. Returns the steps that it took. */
static int seed_column(Heuristic *heuristic, int x)
{
    const CellMap *cell_map = &heuristic->cell_map;
    int border = cell_map_cell(cell_map, x, 0) - 1;
    int queued = heuristic->queue.count;
    memset(heuristic_ways(heuristic, heuristic->layer, border), UINT8_MAX,
           (size_t)cell_map->rows * HEURISTIC_PHASES * sizeof(CostToExit));

    for (int cell = border + 1; cell < border + cell_map->rows - 1; cell++) {
        seed_cell(heuristic, cell, x == cell_map->right - 1 && !cell_map_reaches_end(cell_map));
    }
    return 1 + (cell_map->rows + heuristic->queue.count - queued) / HEURISTIC_PHASES;
}

void heuristic_begin(Heuristic *heuristic, const PlatformerStage *stage, int left, int columns)
{
    int capacity = heuristic->cell_map.capacity;
    bool minds_shots = stage->has_blocks && cell_map_columns_in(stage, capacity / 2) >=
                                                int_min(FEWEST_COLUMNS, stage->level.width - left);
    heuristic->full_layer = LAYER_HIGH_JUMP | (minds_shots ? LAYER_SHOT : 0);
    heuristic->cells_per_layer = minds_shots ? capacity / 2 : capacity;

    int cells = int_min(heuristic->cells_per_layer, stage->has_tracks ? AID_IS_NEXT - 1 : capacity);
    columns = int_min(int_min(columns, HEURISTIC_MAX_COLUMNS), cell_map_columns_in(stage, cells));
    cell_map_begin(&heuristic->cell_map, stage, left, columns);
    heuristic->queue.count = 0;
    heuristic->layer = heuristic->full_layer;
    heuristic->next_column = left;
    heuristic->ready = false;
}

static int work(Heuristic *heuristic)
{
    if (!cell_map_is_drawn(&heuristic->cell_map)) {
        return cell_map_draw_more(&heuristic->cell_map);
    }
    if (heuristic->next_column < heuristic->cell_map.right) {
        return seed_column(heuristic, heuristic->next_column++);
    }

    for (int i = 0; i < SETTLED_PER_STEP && heuristic->queue.count > 0; i++) {
        settle(heuristic, queue_pop(&heuristic->queue));
    }
    if (heuristic->queue.count == 0 && heuristic->layer == 0) {
        heuristic->ready = true;
    } else if (heuristic->queue.count == 0) {
        heuristic->layer--;
        heuristic->next_column = heuristic->cell_map.left;
    }
    return 1;
}

int heuristic_resume(Heuristic *heuristic, int budget)
{
    int steps = 0;
    while (!heuristic->ready && steps < budget) {
        steps += work(heuristic);
    }
    return steps;
}
