#include "game/snake/move.h"

#include "game/snake/food.h"
#include "game/snake/steering.h"

static const Angle HEADINGS[DIRECTION_COUNT] = {
    [DIRECTION_RIGHT] = 0, [DIRECTION_UP] = 90, [DIRECTION_LEFT] = 180, [DIRECTION_DOWN] = 270};

/* What a snake is about to do, worked out before anything changes. */
typedef struct Intention {
    Snake *snake;
    int seat;
    int target;
    bool eats;
    Fate fate;
    int culprit;
} Intention;

typedef struct MovePlan {
    const SnakeStage *stage;
    SnakeState *state;
    EventList *events;
    Intention *first; /* of the snakes that move, by seat */
    Intention *end;
} MovePlan;

static inline void report(const MovePlan *move, SnakeEvent kind, int seat, int detail)
{
    if (!move->events) {
        return;
    }
    Grid grid = move->stage->grid;
    const Snake *snake = &move->state->snakes[seat];
    Vec position = {FIXED(grid_x(grid, snake->head)), FIXED(grid_y(grid, snake->head))};
    events_add(move->events, (Event){(int)kind, seat, snake->culprit, detail, position,
                                     HEADINGS[snake->heading]});
}

static inline void choose_next_cell(MovePlan *move, int seat)
{
    Snake *snake = &move->state->snakes[seat];
    if (!snake_alive(snake) || snake->stalled) {
        return;
    }

    bool turning = snake->queued > 0;
    Fate fate = steering_turn(snake) ? FATE_REVERSED : FATE_ALIVE;
    int target = grid_step(move->stage->grid, snake->head, snake->heading);
    *move->end++ = (Intention){snake, seat, target, false, fate, seat};
    if (turning) {
        report(move, SNAKE_TURNED, seat, 0);
    }
}

/* Of several that it meets, it blames the one from the lowest cell, not the lowest seat. */
static void meet_head_on(const MovePlan *move, Intention *victim, const Intention *culprit)
{
    if (victim->culprit == victim->seat ||
        culprit->snake->head < move->state->snakes[victim->culprit].head) {
        victim->fate = FATE_HEAD_ON;
        victim->culprit = culprit->seat;
    }
}

static void find_head_ons(const MovePlan *move, Intention *own)
{
    for (Intention *other = own + 1; other < move->end; other++) {
        bool swapping = own->target == other->snake->head && other->target == own->snake->head;
        if ((own->target == other->target || swapping) && own->fate != FATE_REVERSED &&
            other->fate != FATE_REVERSED) {
            meet_head_on(move, own, other);
            meet_head_on(move, other, own);
        }
    }
}

static bool pulls_tail(const MovePlan *move, const Intention *intention)
{
    return !move->stage->rules.trail && !intention->eats;
}

static inline void find_meal(const MovePlan *move, Intention *own)
{
    own->eats = move->state->cells[own->target].content == CONTENT_FOOD && own->fate == FATE_ALIVE;
}

static bool is_vacated(const MovePlan *move, int cell)
{
    for (const Intention *other = move->first; other < move->end; other++) {
        if (other->snake->tail == cell) {
            return pulls_tail(move, other);
        }
    }
    return false;
}

static inline void find_obstacle(const MovePlan *move, Intention *own)
{
    Cell cell = move->state->cells[own->target];
    if (!cell_is_open(cell) && own->fate == FATE_ALIVE && !is_vacated(move, own->target)) {
        int owner = cell_owner(cell);
        own->fate = owner == NO_SEAT ? FATE_WALL : FATE_BODY;
        own->culprit = owner == NO_SEAT ? own->seat : owner;
    }
}

static void die(const MovePlan *move, const Intention *own)
{
    own->snake->fate = own->fate;
    own->snake->culprit = own->culprit;
    report(move, SNAKE_CRASHED, own->seat, (int)own->fate);
    if (!snake_on_board(move->stage, own->snake)) {
        body_remove(move->stage->grid, move->state, own->seat);
    }
}

static inline void pull_tail(const MovePlan *move, const Intention *own)
{
    if (pulls_tail(move, own)) {
        body_shorten(move->stage->grid, move->state, own->seat);
    }
}

static inline void push_head(const MovePlan *move, const Intention *own)
{
    own->snake->moves++;
    body_extend(move->stage->grid, move->state, own->seat, own->snake->heading);
    if (own->eats) {
        move->state->hungry_moves = 0;
        report(move, SNAKE_ATE, own->seat, own->snake->length);
    }
}

void move_snakes(const SnakeStage *stage, SnakeState *state, EventList *events)
{
    Intention intentions[MAX_SEATS];
    MovePlan move = {stage, state, events, intentions, intentions};
    events_add(events, (Event){.kind = SNAKE_MOVED});
    state->hungry_moves++;

    for (int seat = 0; seat < stage->seat_count; seat++) {
        choose_next_cell(&move, seat);
    }
    for (Intention *own = move.first; own < move.end; own++) {
        find_head_ons(&move, own);
        find_meal(&move, own);
    }
    for (Intention *own = move.first; own < move.end; own++) {
        find_obstacle(&move, own);
    }

    for (const Intention *own = move.first; own < move.end; own++) {
        if (own->fate == FATE_ALIVE) {
            pull_tail(&move, own);
        } else {
            die(&move, own);
        }
    }
    for (const Intention *own = move.first; own < move.end; own++) {
        if (own->fate == FATE_ALIVE) {
            push_head(&move, own);
        }
    }
    if (state->food_count < food_wanted(stage)) {
        food_replenish(stage, state);
    }
}

static void move_or_stall(const MovePlan *move, Intention *own)
{
    find_meal(move, own);
    find_obstacle(move, own);
    own->snake->stalled = own->fate != FATE_ALIVE;
    if (!own->snake->stalled) {
        pull_tail(move, own);
        push_head(move, own);
    }
}

/* A stalled snake keeps its tail, so each is moved by itself and finds the others as they are. */
void move_tentatively(const SnakeStage *stage, SnakeState *state, SeatSet seats, EventList *events)
{
    for (int seat = 0; seat < stage->seat_count; seat++) {
        Intention own;
        MovePlan move = {stage, state, events, &own, &own};
        if (seats & seat_bit(seat)) {
            choose_next_cell(&move, seat);
        }
        if (move.end > move.first) {
            move_or_stall(&move, &own);
        }
    }
}
