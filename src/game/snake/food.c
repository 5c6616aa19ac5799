#include "game/snake/food.h"

#include <assert.h>

void food_put(SnakeState *state, int cell)
{
    assert(state->cells[cell].content == CONTENT_NOTHING);
    state->cells[cell].content = CONTENT_FOOD;
    state->food[state->food_count++] = cell;
}

void food_take(SnakeState *state, int cell)
{
    int kept = 0;
    for (int i = 0; i < state->food_count; i++) {
        if (state->food[i] != cell) {
            state->food[kept++] = state->food[i];
        }
    }
    state->food_count = kept;
}

static int count_empty_cells(const SnakeStage *stage, const SnakeState *state)
{
    int empty = grid_area(stage->grid) - state->food_count;
    for (int seat = 0; seat < stage->seat_count; seat++) {
        empty -= snake_cell_count(stage, &state->snakes[seat]);
    }
    return empty;
}

/* Compilers turn this loop into a few vector instructions. */
static int count_empty_in_block(const Cell cells[CELL_BLOCK])
{
    const uint8_t *bytes = (const uint8_t *)cells;
    uint8_t count = 0;
    for (int i = 0; i < CELL_BLOCK; i++) {
        count = (uint8_t)(count + (bytes[i] == 0));
    }
    return count;
}

/* Counts from 0. */
static int nth_empty_cell(const SnakeState *state, int number)
{
    int cell = 0;
    for (int empty; (empty = count_empty_in_block(&state->cells[cell])) <= number;) {
        number -= empty;
        cell += CELL_BLOCK;
    }
    while (state->cells[cell].content != CONTENT_NOTHING || number-- > 0) {
        cell++;
    }
    return cell;
}

void food_replenish(const SnakeStage *stage, SnakeState *state)
{
    int empty = count_empty_cells(stage, state);
    for (; empty > 0 && state->food_count < food_wanted(stage); empty--) {
        food_put(state, nth_empty_cell(state, random_below(&state->random, empty)));
    }
}
