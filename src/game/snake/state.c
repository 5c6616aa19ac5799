#include "game/snake/state.h"

#include "game/snake/food.h"

#include <assert.h>

void state_build_walls(Grid grid, SnakeState *state)
{
    for (int x = -1; x <= grid.width; x++) {
        state->cells[grid_cell(grid, x, -1)] = (Cell){CONTENT_WALL};
        state->cells[grid_cell(grid, x, grid.height)] = (Cell){CONTENT_WALL};
    }
    for (int y = 0; y < grid.height; y++) {
        state->cells[grid_cell(grid, -1, y)] = (Cell){CONTENT_WALL};
        state->cells[grid_cell(grid, grid.width, y)] = (Cell){CONTENT_WALL};
    }
}

static inline void occupy(SnakeState *state, int seat, int cell, Direction entered)
{
    Cell before = state->cells[cell];
    assert(cell_is_open(before));
    state->cells[cell] = cell_of_body(seat, entered);
    state->snakes[seat].head = cell;
    if (before.content == CONTENT_FOOD) {
        food_take(state, cell);
    }
}

void body_begin(SnakeState *state, int seat, int cell)
{
    state->snakes[seat].tail = cell;
    state->snakes[seat].length = 1;
    occupy(state, seat, cell, DIRECTION_UP);
}

void body_extend(Grid grid, SnakeState *state, int seat, Direction direction)
{
    Snake *snake = &state->snakes[seat];
    int head = snake->head;
    snake->length++;
    state->cells[head].left = direction & DIRECTION_MASK;
    occupy(state, seat, grid_step(grid, head, direction), direction);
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
