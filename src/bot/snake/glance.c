#include "bot/snake/glance.h"

#include "game/snake/round.h"

/* Where a move is long enough to spare them, a tap comes early, so that jitter cannot delay it
 * into the next move. */
enum {
    LONG_MOVE_TICKS = 10,
    EARLY_TICKS = 2
};

Glance glance_from(const Senses *senses)
{
    const SnakeStage *stage = senses->stage;
    const SnakeState *state = senses->state;
    return (Glance){
        .stage = stage,
        .state = state,
        .grid = stage->grid,
        .seat = senses->seat,
        .self = &state->snakes[senses->seat],
        .random = senses->random,
    };
}

SeatSet glance_opponents(const Glance *glance)
{
    return living_snakes(glance->stage, glance->state) & (SeatSet)~seat_bit(glance->seat);
}

bool glance_can_go(const Glance *glance, Direction direction)
{
    int cell = grid_step(glance->grid, glance->self->head, direction);
    bool vacated = !glance->stage->rules.trail && cell == glance->self->tail;
    return direction != direction_reverse(glance->self->heading) &&
           (cell_is_open(glance->state->cells[cell]) || vacated);
}

bool glance_is_contested(const Glance *glance, int cell)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        int neighbour = grid_step(glance->grid, cell, direction);
        int owner = cell_owner(glance->state->cells[neighbour]);
        if (owner != NO_SEAT && owner != glance->seat &&
            snake_alive(&glance->state->snakes[owner]) &&
            glance->state->snakes[owner].head == neighbour) {
            return true;
        }
    }
    return false;
}

bool thumb_is_waiting(const Thumb *thumb, const Glance *glance)
{
    return snake_alive(glance->self) && !glance->self->stalled &&
           thumb->served_tick != snake_next_move_tick(glance->stage, glance->state);
}

bool thumb_is_due(const Thumb *thumb, const Glance *glance)
{
    bool long_move = TICKS_PER_SECOND / glance->stage->rules.speed >= LONG_MOVE_TICKS;
    int ticks_left = snake_next_move_tick(glance->stage, glance->state) - glance->state->tick;
    return thumb_is_waiting(thumb, glance) && ticks_left <= 1 + (long_move ? EARLY_TICKS : 0);
}

Buttons thumb_tap(Thumb *thumb, const Glance *glance, Direction direction)
{
    thumb->served_tick = snake_next_move_tick(glance->stage, glance->state);
    return direction == glance->self->heading ? 0 : direction_button(direction);
}
