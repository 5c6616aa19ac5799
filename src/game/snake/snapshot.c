#include "game/snake/snapshot.h"

#include "base/codec.h"
#include "game/snake/food.h"

static Hash hash_snake(Hash hash, const SnakeStage *stage, const SnakeState *state, int seat)
{
    const Snake *snake = &state->snakes[seat];
    hash = hash_add_int(hash, (int)snake->fate);
    hash = hash_add_int(hash, snake->culprit);
    hash = hash_add_int(hash, snake->length);
    hash = hash_add_int(hash, snake->moves);
    hash = hash_add_int(hash, (int)snake->heading);
    hash = hash_add_int(hash, snake->held);
    hash = hash_add_int(hash, snake->queued);
    for (int i = 0; i < snake->queued; i++) {
        hash = hash_add_int(hash, (int)snake->queue[i]);
    }

    int length = snake_cell_count(stage, snake);
    for (int i = 0, cell = snake->tail; i < length; i++) {
        hash = hash_add_int(hash, cell);
        cell = body_toward_head(stage->grid, state, cell);
    }
    return hash;
}

Hash snake_hash(const SnakeStage *stage, const SnakeState *state)
{
    Hash hash = hash_add_int(HASH_START, state->tick);
    hash = hash_add_int(hash, state->hungry_moves);
    hash = hash_add(hash, state->random.counter);
    for (int seat = 0; seat < stage->seat_count; seat++) {
        hash = hash_snake(hash, stage, state, seat);
    }
    for (int i = 0; i < state->food_count; i++) {
        hash = hash_add_int(hash, state->food[i]);
    }
    return hash;
}

/* All but the cells of the body. */
static void code_snake(Codec codec, const SnakeStage *stage, Snake *snake)
{
    snake->fate = (Fate)codec_choice(codec, (int)snake->fate, FATE_COUNT);
    codec_int(codec, &snake->culprit, 0, stage->seat_count - 1);
    codec_int(codec, &snake->head, 0, grid_cell_count(stage->grid) - 1);
    codec_int(codec, &snake->tail, 0, grid_cell_count(stage->grid) - 1);
    codec_int(codec, &snake->length, 0, grid_area(stage->grid));
    codec_int(codec, &snake->moves, 0, MAX_ROUND_TICKS);
    codec_require(codec, snake->length <= snake->moves + START_LENGTH);
    snake->heading = (Direction)codec_choice(codec, (int)snake->heading, DIRECTION_COUNT);
    codec_u8(codec, &snake->held);
    codec_int(codec, &snake->queued, 0, QUEUE_DEPTH);
    for (int i = 0; i < snake->queued; i++) {
        snake->queue[i] = (Direction)codec_choice(codec, (int)snake->queue[i], DIRECTION_COUNT);
    }
}

void snake_write(const SnakeStage *stage, const SnakeState *state, Buffer *out)
{
    buffer_put_int(out, state->tick);
    buffer_put_int(out, state->hungry_moves);
    buffer_put_u64(out, state->random.key);
    buffer_put_u64(out, state->random.counter);

    for (int seat = 0; seat < stage->seat_count; seat++) {
        Snake snake = state->snakes[seat];
        code_snake((Codec){.out = out}, stage, &snake);
        int length = snake_cell_count(stage, &snake);
        for (int i = 1, cell = snake.tail; i < length; i++) {
            buffer_put_int(out, state->cells[cell].left);
            cell = body_toward_head(stage->grid, state, cell);
        }
    }

    buffer_put_int(out, state->food_count);
    for (int i = 0; i < state->food_count; i++) {
        buffer_put_int(out, state->food[i]);
    }
}

static bool require_empty(const SnakeState *state, int cell, Reader *in)
{
    reader_require(in, state->cells[cell].content == CONTENT_NOTHING);
    return !in->failed;
}

/* Lays the body down again from its tail, which shows that it fits. */
static void read_body(const SnakeStage *stage, SnakeState *state, int seat, Reader *in)
{
    Snake *snake = &state->snakes[seat];
    int length = snake->length;
    reader_require(in, length >= snake_start_length(stage));
    if (!require_empty(state, snake->tail, in)) {
        return;
    }

    body_begin(state, seat, snake->tail);
    while (snake->length < length) {
        Direction direction = (Direction)reader_int(in, 0, DIRECTION_COUNT - 1);
        if (!require_empty(state, grid_step(stage->grid, snake->head, direction), in)) {
            return;
        }
        body_extend(stage->grid, state, seat, direction);
    }
}

void snake_read(const SnakeStage *stage, SnakeState *state, Reader *in)
{
    state->tick = reader_int(in, 0, MAX_ROUND_TICKS);
    state->hungry_moves = reader_int(in, 0, state->tick);
    state->random.key = reader_u64(in);
    state->random.counter = reader_u64(in);
    state_build_walls(stage->grid, state);

    for (int seat = 0; seat < stage->seat_count; seat++) {
        code_snake((Codec){.in = in}, stage, &state->snakes[seat]);
        if (snake_on_board(stage, &state->snakes[seat])) {
            read_body(stage, state, seat, in);
        }
    }

    for (int left = reader_int(in, 0, food_wanted(stage)); left > 0; left--) {
        int cell = reader_int(in, 0, grid_cell_count(stage->grid) - 1);
        if (require_empty(state, cell, in)) {
            food_put(state, cell);
        }
    }
}
