#include "game/snake/state.h"

#include "game/snake/food.h"

#include <assert.h>

SeatSet living_snakes(const SnakeStage *stage, const SnakeState *state)
{
    SeatSet alive = 0;
    for (int seat = 0; seat < stage->seat_count; seat++) {
        alive |= snake_alive(&state->snakes[seat]) ? seat_bit(seat) : 0;
    }
    return alive;
}

void state_build_walls(Grid grid, SnakeState *state)
{
    for (int x = -1; x <= grid.width; x++) {
        state->cells[grid_cell(grid, x, -1)].content = CONTENT_WALL;
        state->cells[grid_cell(grid, x, grid.height)].content = CONTENT_WALL;
    }
    for (int y = 0; y < grid.height; y++) {
        state->cells[grid_cell(grid, -1, y)].content = CONTENT_WALL;
        state->cells[grid_cell(grid, grid.width, y)].content = CONTENT_WALL;
    }
}

static void occupy(SnakeState *state, int seat, int cell, Direction entered)
{
    assert(cell_is_open(state->cells[cell]));
    food_take(state, cell);
    state->cells[cell] = (Cell){(uint8_t)(CONTENT_FIRST_SEAT + seat), (uint8_t)entered};
    state->snakes[seat].head = cell;
}

void body_begin(SnakeState *state, int seat, int cell)
{
    occupy(state, seat, cell, DIRECTION_UP);
    state->snakes[seat].tail = cell;
    state->snakes[seat].length = 1;
}

void body_extend(Grid grid, SnakeState *state, int seat, Direction direction)
{
    Snake *snake = &state->snakes[seat];
    state->cells[snake->head].left = (uint8_t)direction;
    occupy(state, seat, grid_step(grid, snake->head, direction), direction);
    snake->length++;
}

void body_shorten(Grid grid, SnakeState *state, int seat)
{
    Snake *snake = &state->snakes[seat];
    assert(snake->length > 1);
    int next = body_toward_head(grid, state, snake->tail);
    state->cells[snake->tail] = (Cell){0};
    snake->tail = next;
    snake->length--;
}

void body_remove(Grid grid, SnakeState *state, int seat)
{
    const Snake *snake = &state->snakes[seat];
    for (int i = 0, cell = snake->tail; i < snake->length; i++) {
        int next = body_toward_head(grid, state, cell);
        state->cells[cell] = (Cell){0};
        cell = next;
    }
}
