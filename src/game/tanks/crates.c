#include "game/tanks/crates.h"

#include "game/tanks/weapons.h"
#include "game/tanks/zone.h"

static void wait_for_next(TanksState *state, Random *random)
{
    state->crate_tick = state->tick + random_between(random, MIN_CRATE_WAIT, MAX_CRATE_WAIT);
}

void crates_schedule(const TanksStage *stage, TanksState *state)
{
    Random random = stage_random(stage, CRATE_STREAM, state->tick);
    wait_for_next(state, &random);
}

static bool suits_a_crate(const TanksStage *stage, const TanksState *state, int cell)
{
    const Maze *maze = &stage->maze;
    for (int seat = 0; seat < stage->seat_count; seat++) {
        const Tank *tank = &state->tanks[seat];
        int steps = maze_open_distance(maze, cell, maze_cell_at(maze, tank->pose.position));
        if (tank_alive(tank) && steps < CRATE_CLEARANCE) {
            return false;
        }
    }
    for (int i = 0; i < state->crate_count; i++) {
        if (state->crates[i].cell == cell) {
            return false;
        }
    }
    return !zone_covers(stage, state, maze_cell_centre(maze, cell));
}

/* Any of those that suit, or NO_CELL. */
static int choose_cell(const TanksStage *stage, const TanksState *state, Random *random)
{
    int chosen = NO_CELL;
    int count = 0;
    for (int cell = 0; cell < maze_cell_count(&stage->maze); cell++) {
        if (suits_a_crate(stage, state, cell) && random_below(random, ++count) == 0) {
            chosen = cell;
        }
    }
    return chosen;
}

static void report(const Battle *battle, TanksEvent kind, Crate crate, int seat)
{
    Event event = {(int)kind, seat, .position = maze_cell_centre(&battle->stage->maze, crate.cell),
                   .item = (int)crate.weapon};
    events_add(battle->events, event);
}

void crates_drop(Battle *battle)
{
    const TankRules *rules = &battle->stage->rules;
    TanksState *state = battle->state;
    if (state->tick < state->crate_tick) {
        return;
    }

    Random random = stage_random(battle->stage, CRATE_STREAM, state->tick);
    wait_for_next(state, &random);
    Crate crate = {choose_cell(battle->stage, state, &random)};
    crate.weapon = rules->crate_kinds[random_below(&random, rules->crate_kind_count)];
    if (crate.cell != NO_CELL && state->crate_count < MAX_CRATES) {
        state->crates[state->crate_count++] = crate;
        report(battle, TANKS_CRATE_DROPPED, crate, 0);
    }
}

static void hand_over(Tank *tank, WeaponKind weapon)
{
    if (WEAPONS[weapon].collect) {
        WEAPONS[weapon].collect(tank);
    } else {
        tank_equip(tank, weapon);
    }
}

/* Returns whether it is gone. */
static bool offer(Battle *battle, Crate crate)
{
    Vec centre = maze_cell_centre(&battle->stage->maze, crate.cell);
    bool taken = false;
    for (int seat = 0; seat < battle->stage->seat_count; seat++) {
        Tank *tank = &battle->state->tanks[seat];
        if (tank_alive(tank) && circle_hits_hull(centre, CRATE_RADIUS, tank->pose)) {
            hand_over(tank, crate.weapon);
            report(battle, TANKS_CRATE_TAKEN, crate, seat);
            taken = true;
        }
    }
    return taken || zone_covers(battle->stage, battle->state, centre);
}

void crates_collect(Battle *battle)
{
    TanksState *state = battle->state;
    int kept = 0;
    for (int i = 0; i < state->crate_count; i++) {
        if (!offer(battle, state->crates[i])) {
            state->crates[kept++] = state->crates[i];
        }
    }
    state->crate_count = kept;
}
