/* A round of snake as data, and the few ways in which a body can change. */
#pragma once

#include "base/random.h"
#include "game/snake/board.h"
#include "game/snake/rules.h"

enum {
    START_LENGTH = 3,
    QUEUE_DEPTH = 2,
    /* This many cells can be read at once, starting from any in the grid. */
    CELL_BLOCK = 32,
};

typedef struct SnakeStage {
    SnakeRules rules;
    Grid grid;
    int seat_count;
    int snake_count; /* the seats that are not empty */
} SnakeStage;

typedef enum Fate {
    FATE_ALIVE,
    FATE_ABSENT,
    FATE_WALL,
    FATE_BODY,     /* the culprit's, which may be its own */
    FATE_HEAD_ON,  /* with the culprit */
    FATE_REVERSED, /* where that is fatal */
    FATE_COUNT,
} Fate;

typedef struct Snake {
    Fate fate;
    int culprit; /* its own seat, unless another snake was in the way */
    int head;
    int tail;
    int length; /* as at its death, after that */
    int moves;
    Direction heading;
    bool stalled; /* only in a prediction, in place of dying */

    /* What its player has pressed, which no bot may look at. */
    Buttons held;
    int queued;
    Direction queue[QUEUE_DEPTH];
} Snake;

typedef struct SnakeState {
    int tick;
    int hungry_moves; /* since anyone ate */
    Random random;
    Snake snakes[MAX_SEATS];
    int food_count;
    int food[MAX_SEATS]; /* oldest first */
    Cell cells[GRID_MAX_CELLS + CELL_BLOCK];
} SnakeState;

/* The bytes after these may hold anything. */
static inline size_t snake_used_size(const SnakeStage *stage)
{
    return offsetof(SnakeState, cells) + (size_t)grid_cell_count(stage->grid) * sizeof(Cell);
}

static inline bool snake_alive(const Snake *snake)
{
    return snake->fate == FATE_ALIVE;
}

/* Whether its body is in the grid. */
static inline bool snake_on_board(const SnakeStage *stage, const Snake *snake)
{
    return snake_alive(snake) || (stage->rules.trail && snake->fate != FATE_ABSENT);
}

/* How many cells of the grid its body has. */
static inline int snake_cell_count(const SnakeStage *stage, const Snake *snake)
{
    return snake_on_board(stage, snake) ? snake->length : 0;
}

static inline int snake_start_length(const SnakeStage *stage)
{
    return stage->rules.trail ? 1 : START_LENGTH;
}

/* The neighbours of a cell along its body. */
static inline int body_toward_tail(Grid grid, const SnakeState *state, int cell)
{
    return grid_step(grid, cell, direction_reverse((Direction)state->cells[cell].entered));
}

static inline int body_toward_head(Grid grid, const SnakeState *state, int cell)
{
    return grid_step(grid, cell, (Direction)state->cells[cell].left);
}

static inline SeatSet living_snakes(const SnakeStage *stage, const SnakeState *state)
{
    unsigned alive = 0;
    for (int seat = stage->seat_count - 1; seat >= 0; seat--) {
        alive = 2 * alive + snake_alive(&state->snakes[seat]);
    }
    return (SeatSet)alive;
}

void state_build_walls(Grid grid, SnakeState *state);

/* Makes a body of one cell, which must be open. */
void body_begin(SnakeState *state, int seat, int cell);
/* Adds an open cell at the head. Food there is gone. */
void body_extend(Grid grid, SnakeState *state, int seat, Direction direction);
/* Frees the tail's cell. The body must have more than one. */
void body_shorten(Grid grid, SnakeState *state, int seat);
/* Frees every cell, and leaves the snake's own fields as they are. */
void body_remove(Grid grid, SnakeState *state, int seat);
