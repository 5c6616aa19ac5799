#include "game/snake/state.h"

#include <assert.h>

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

static void food_take(SnakeState *state, int cell)
{
    int kept = 0;
    for (int i = 0; i < state->food_count; i++) {
        if (state->food[i] != cell) {
            state->food[kept++] = state->food[i];
        }
    }
    state->food_count = kept;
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

void food_put(SnakeState *state, int cell)
{
    assert(state->cells[cell].content == CONTENT_NOTHING);
    state->cells[cell].content = CONTENT_FOOD;
    state->food[state->food_count++] = cell;
}

static int count_empty_cells(const SnakeStage *stage, const SnakeState *state)
{
    int empty = grid_area(stage->grid) - state->food_count;
    for (int seat = 0; seat < stage->seat_count; seat++) {
        const Snake *snake = &state->snakes[seat];
        empty -= snake_on_board(stage, snake) ? snake->length : 0;
    }
    return empty;
}

/* Counts from 0. */
static int nth_empty_cell(const SnakeState *state, int number)
{
    int cell = 0;
    while (state->cells[cell].content != CONTENT_NOTHING || number-- > 0) {
        cell++;
    }
    return cell;
}

void food_replenish(const SnakeStage *stage, SnakeState *state)
{
    int wanted = stage->rules.trail ? 0 : stage->snake_count;
    for (int empty = count_empty_cells(stage, state); empty > 0 && state->food_count < wanted;
         empty--) {
        food_put(state, nth_empty_cell(state, random_below(&state->random, empty)));
    }
}
