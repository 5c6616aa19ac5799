#include "game/snake/round.h"

#include "game/snake/food.h"
#include "game/snake/pace.h"
#include "game/snake/spawn.h"
#include "game/snake/steering.h"

#include <string.h>

/* A snake that is alone starves after this many times the board's area in moves. */
enum {
    STARVATION_AREAS = 2
};

void snake_start(SnakeStage *stage, SnakeState *state, const RoundSetup *setup)
{
    stage->rules = snake_rules_from(&setup->rules);
    stage->seat_count = setup->seat_count;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        bool absent = setup->absent & seat_bit(seat);
        state->snakes[seat] = (Snake){absent ? FATE_ABSENT : FATE_ALIVE, .culprit = seat};
        stage->snake_count += !absent;
    }
    stage->grid = snake_grid_from(&setup->rules, stage->snake_count);

    state->random = random_stream(setup->seed, 0);
    state_build_walls(stage->grid, state);
    spawn_snakes(stage, state);
    food_replenish(stage, state);
}

void snake_restart(SnakeStage *stage, SnakeState *state, const RoundSetup *setup)
{
    memset(state, 0, snake_used_size(stage));
    *stage = (SnakeStage){0};
    snake_start(stage, state, setup);
}

int snake_next_move_tick(const SnakeStage *stage, const SnakeState *state)
{
    return pace_next_move(&stage->rules, state->tick);
}

int snake_ticks_left(const SnakeStage *stage, const SnakeState *state)
{
    return stage->snake_count > 1 ? int_max(stage->rules.limit_ticks - state->tick, 0) : 0;
}

/* The one living snake that is longer than all the others, or NO_SEAT. */
static int longest_survivor(const SnakeStage *stage, const SnakeState *state)
{
    int longest = NO_SEAT;
    int most = 0;
    for (int seat = 0; seat < stage->seat_count; seat++) {
        const Snake *snake = &state->snakes[seat];
        if (snake_alive(snake) && snake->length >= most) {
            longest = snake->length > most ? seat : NO_SEAT;
            most = snake->length;
        }
    }
    return longest;
}

static bool fills_the_board(const SnakeStage *stage, const Snake *snake)
{
    return snake->length == grid_area(stage->grid);
}

static bool goes_on_alone(const SnakeStage *stage, const SnakeState *state, EventList *events)
{
    int seat = seats_first(living_snakes(stage, state));
    if (seat == NO_SEAT || fills_the_board(stage, &state->snakes[seat])) {
        return false;
    }
    if (state->hungry_moves >= STARVATION_AREAS * grid_area(stage->grid)) {
        events_add(events, (Event){SNAKE_STARVED, seat});
        return false;
    }
    return true;
}

static bool goes_on_together(const SnakeStage *stage, const SnakeState *state, EventList *events)
{
    SeatSet living = living_snakes(stage, state);
    bool are_several = living & (living - 1);
    if (!are_several) {
        return false;
    }
    if (stage->rules.limit_ticks == 0 || state->tick < stage->rules.limit_ticks) {
        return true;
    }

    int longest = longest_survivor(stage, state);
    if (longest != NO_SEAT) {
        events_add(events, (Event){SNAKE_OUTGREW, longest});
    }
    return false;
}

/* Returns whether the snakes move on this tick. */
static bool take_presses(const SnakeStage *stage, SnakeState *state, const Buttons buttons[])
{
    for (int seat = 0; seat < stage->seat_count; seat++) {
        if (snake_alive(&state->snakes[seat])) {
            steering_press(&state->snakes[seat], buttons[seat], &stage->rules);
        }
    }
    int move_tick = snake_next_move_tick(stage, state);
    return ++state->tick == move_tick;
}

/* Returns whether the round goes on. */
static inline bool make_move(const SnakeStage *stage, SnakeState *state, EventList *events)
{
    move_snakes(stage, state, events);
    return stage->snake_count == 1 ? goes_on_alone(stage, state, events)
                                   : goes_on_together(stage, state, events);
}

bool snake_step(const SnakeStage *stage, SnakeState *state, const Buttons buttons[],
                EventList *events)
{
    return !take_presses(stage, state, buttons) || make_move(stage, state, events);
}

bool snake_play_turn(const SnakeStage *stage, SnakeState *state, const Buttons taps[],
                     int move_tick)
{
    bool is_released = move_tick > state->tick + 1;
    for (int seat = 0; seat < stage->seat_count; seat++) {
        Snake *snake = &state->snakes[seat];
        if (snake_alive(snake)) {
            steering_press(snake, taps[seat], &stage->rules);
            snake->held = is_released ? 0 : snake->held;
        }
    }
    state->tick = move_tick;
    return make_move(stage, state, NULL);
}

void snake_predict(const SnakeStage *stage, SnakeState *state, const Buttons buttons[],
                   SeatSet known, EventList *events)
{
    if (take_presses(stage, state, buttons)) {
        move_tentatively(stage, state, known, events);
    }
}

Outcome snake_outcome(const SnakeStage *stage, const SnakeState *state)
{
    Outcome outcome = {0};
    for (int seat = 0; seat < stage->seat_count; seat++) {
        const Snake *snake = &state->snakes[seat];
        outcome.seats[seat].score = snake->length;
        if (!snake_alive(snake) && snake->fate != FATE_ABSENT) {
            outcome.seats[seat].deaths = 1;
            outcome.seats[seat].own_goals = snake->culprit == seat;
            outcome.seats[snake->culprit].kills += snake->culprit != seat;
        }
    }

    int winner = longest_survivor(stage, state);
    if (winner != NO_SEAT &&
        (stage->snake_count > 1 || fills_the_board(stage, &state->snakes[winner]))) {
        outcome.winners = seat_bit(winner);
    }
    outcome.timed_out = outcome.winners == 0 && living_snakes(stage, state) != 0;
    return outcome;
}
