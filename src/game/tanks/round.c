#include "game/tanks/round.h"

#include "game/tanks/spawn.h"

enum {
    MAZE_STREAM,
    SPAWN_STREAM
};

void tanks_start(TanksStage *stage, TanksState *state, const RoundSetup *setup)
{
    const int *options = setup->rules.values;
    stage->rules = tank_rules_from(&setup->rules);
    stage->seat_count = setup->seat_count;

    Random random = random_stream(setup->seed, MAZE_STREAM);
    maze_generate(&stage->maze, options[TANKS_WIDTH], options[TANKS_HEIGHT], options[TANKS_LOOPS],
                  &random);

    Pose poses[MAX_SEATS];
    random = random_stream(setup->seed, SPAWN_STREAM);
    spawn_choose(&stage->maze, stage->seat_count, &random, poses);
    for (int seat = 0; seat < stage->seat_count; seat++) {
        int killer = setup->absent & seat_bit(seat) ? TANK_ABSENT : NO_SEAT;
        state->tanks[seat] = (Tank){poses[seat], stage->rules.shells, .killer = killer};
    }
}

/* Returns a shell to its tank, keeping the others in order. */
static void remove_shell(TanksState *state, int index)
{
    state->tanks[state->shells[index].owner].ammo++;
    state->shell_count--;
    for (int i = index; i < state->shell_count; i++) {
        state->shells[i] = state->shells[i + 1];
    }
}

static void fly_shells(const TanksStage *stage, TanksState *state, EventList *events)
{
    for (int i = state->shell_count - 1; i >= 0; i--) {
        if (!shell_fly(&state->shells[i], &stage->maze, &stage->rules, events)) {
            remove_shell(state, i);
        }
    }
}

static void fire(const TanksStage *stage, TanksState *state, int seat, EventList *events)
{
    Tank *tank = &state->tanks[seat];
    if (tank->ammo == 0) {
        Event click = {TANKS_DRY_FIRED, seat, .position = tank->pose.position,
                       .heading = tank->pose.heading};
        events_add(events, click);
        return;
    }

    Shell shell = {.owner = seat, .id = ++state->shells_fired};
    if (shell_launch(&shell, tank->pose, &stage->maze, &stage->rules, events)) {
        state->shells[state->shell_count++] = shell;
        tank->ammo--;
    }
}

static void obey(const TanksStage *stage, TanksState *state, int seat, Buttons buttons,
                 EventList *events)
{
    Tank *tank = &state->tanks[seat];
    hull_step(&stage->maze, &tank->pose, buttons, stage->rules.slide);

    bool trigger = buttons & BUTTON_FIRE;
    if (trigger && !tank->trigger_held) {
        fire(stage, state, seat, events);
    }
    tank->trigger_held = trigger;
}

static SeatSet living_seats(const TanksStage *stage, const TanksState *state)
{
    SeatSet living = 0;
    for (int seat = 0; seat < stage->seat_count; seat++) {
        if (tank_alive(&state->tanks[seat])) {
            living |= seat_bit(seat);
        }
    }
    return living;
}

static void destroy(Tank *tank, int seat, const Shell *shell, EventList *events)
{
    tank->killer = shell->owner;
    Event event = {
        .kind = TANKS_DESTROYED,
        .seat = seat,
        .other = shell->owner,
        .detail = shell->bounces,
        .position = tank->pose.position,
        .heading = shell->heading,
    };
    events_add(events, event);
}

/* Destroys each of the targets that a shell touches. Returns whether it touched any. */
static bool strike(TanksState *state, const Shell *shell, SeatSet targets, EventList *events)
{
    bool struck = false;
    for (int seat = 0; targets >> seat != 0; seat++) {
        Tank *tank = &state->tanks[seat];
        if ((targets & seat_bit(seat)) &&
            circle_hits_hull(shell->position, SHELL_RADIUS, tank->pose) &&
            shell_can_harm(shell, seat)) {
            struck = true;
            if (tank_alive(tank)) {
                destroy(tank, seat, shell, events);
            }
        }
    }
    return struck;
}

/* How long a shell would need to reach a tank if they made straight for each other. */
static int ticks_from_tanks(const TanksStage *stage, const TanksState *state, const Shell *shell)
{
    Fixed nearest = INT32_MAX;
    for (int seat = 0; seat < stage->seat_count; seat++) {
        Vec offset = vec_subtract(state->tanks[seat].pose.position, shell->position);
        nearest = int_min(nearest, int_max(fixed_abs(offset.x), fixed_abs(offset.y)));
    }
    return int_max(nearest - HIT_RANGE, 0) / (stage->rules.shell_speed + HULL_MAX_STEP);
}

/* Every shell meets every tank that began the tick alive, so no seat gains from its number.
 * When two shells hit one tank, both are gone and the older gets the credit. */
static void resolve_hits(const TanksStage *stage, TanksState *state, EventList *events)
{
    SeatSet targets = living_seats(stage, state);
    for (int i = 0; i < state->shell_count; i++) {
        Shell *shell = &state->shells[i];
        if (shell->tank_free_ticks > 0) {
            shell->tank_free_ticks--;
        } else if (strike(state, shell, targets, events)) {
            remove_shell(state, i--);
        } else {
            shell->tank_free_ticks = ticks_from_tanks(stage, state, shell);
        }
    }
}

static bool at_most_one(SeatSet seats)
{
    return (seats & (seats - 1)) == 0;
}

/* The time limit does not cut an aftermath short. */
static bool goes_on(const TanksStage *stage, const TanksState *state)
{
    if (state->decided_tick > 0) {
        return state->tick < state->decided_tick + stage->rules.aftermath_ticks;
    }
    return stage->rules.limit_ticks == 0 || state->tick < stage->rules.limit_ticks;
}

void tanks_predict(const TanksStage *stage, TanksState *state, const Buttons buttons[],
                   EventList *events)
{
    state->tick++;
    fly_shells(stage, state, events);
    for (int seat = 0; seat < stage->seat_count; seat++) {
        if (tank_alive(&state->tanks[seat])) {
            obey(stage, state, seat, buttons[seat], events);
        }
    }
}

bool tanks_step(const TanksStage *stage, TanksState *state, const Buttons buttons[],
                EventList *events)
{
    tanks_predict(stage, state, buttons, events);
    resolve_hits(stage, state, events);

    if (state->decided_tick == 0 && at_most_one(living_seats(stage, state))) {
        state->decided_tick = state->tick;
    }
    return goes_on(stage, state);
}

Outcome tanks_outcome(const TanksStage *stage, const TanksState *state)
{
    Outcome outcome = {.timed_out = state->decided_tick == 0};
    if (!outcome.timed_out) {
        outcome.winners = living_seats(stage, state);
    }

    for (int seat = 0; seat < stage->seat_count; seat++) {
        int killer = state->tanks[seat].killer;
        outcome.seats[seat].deaths = tank_wrecked(&state->tanks[seat]);
        outcome.seats[seat].own_goals = killer == seat;
        if (tank_wrecked(&state->tanks[seat]) && killer != seat) {
            outcome.seats[killer].kills++;
        }
    }
    return outcome;
}
