#include "bot/snake/position.h"

#include <limits.h>

/* Returns whether there was any. */
static bool take_food(Position *position, int spot)
{
    for (int i = 0; i < position->food_count; i++) {
        if (position->food[i] == spot) {
            position->food[i] = position->food[--position->food_count];
            return true;
        }
    }
    return false;
}

static void pull_tail(Position *position, const Scene *scene, Runner *runner)
{
    if (!scene->trail) {
        bitboard_add(&position->open, scene->tracks[runner->tail++]);
    }
}

static void push_head(Position *position, Scene *scene, Runner *runner, Direction direction)
{
    int target = spot_step(scene->tracks[runner->head], direction);
    bitboard_remove(&position->open, target);
    scene->tracks[++runner->head] = (uint16_t)target;
    runner->heading = direction;
}

/* The guess at a snake that is not searched: straight on, unless it must turn. */
static void drift(Position *position, Scene *scene, Runner *runner)
{
    for (unsigned turn = 0; turn < DIRECTION_COUNT; turn++) {
        Direction direction = (Direction)(runner->heading ^ turn);
        int target = spot_step(scene->tracks[runner->head], direction);
        if (bitboard_has(&position->open, target)) {
            if (!take_food(position, target)) {
                pull_tail(position, scene, runner);
            }
            push_head(position, scene, runner, direction);
            return;
        }
    }
}

/* Of a trail, only the head matters. */
static Runner *add_runner(Position *position, Scene *scene, const Glance *glance, int seat)
{
    const Snake *snake = &glance->state->snakes[seat];
    int index = scene->runner_count++;
    int tail = index > 0 ? position->runners[index - 1].head + MAX_FORESIGHT + 1 : 0;
    int head = scene->trail ? tail : tail + snake->length - 1;

    for (int i = head, cell = snake->head; i >= tail; i--) {
        scene->tracks[i] = (uint16_t)spot_of_cell(glance->grid, cell);
        cell = body_toward_tail(glance->grid, glance->state, cell);
    }
    position->runners[index] = (Runner){tail, head, snake->heading};
    return &position->runners[index];
}

/* Trails are all equally long, so for them the limit decides nothing. */
static int count_moves_left(const Glance *glance)
{
    const SnakeRules *rules = &glance->stage->rules;
    if (rules->trail || rules->limit_ticks == 0 || glance->stage->snake_count == 1) {
        return INT_MAX;
    }
    return rules->limit_ticks * rules->speed / TICKS_PER_SECOND -
           glance->state->tick * rules->speed / TICKS_PER_SECOND;
}

void position_read(Position *position, Scene *scene, const Glance *glance)
{
    Grid grid = glance->grid;
    scene->grid = grid;
    scene->trail = glance->stage->rules.trail;
    scene->runner_count = 0;
    scene->decisive = seats_count(glance_opponents(glance)) == 1;
    scene->moves_left = count_moves_left(glance);

    *position = (Position){.food_count = glance->state->food_count};
    for (int i = 0; i < position->food_count; i++) {
        position->food[i] = spot_of_cell(grid, glance->state->food[i]);
    }
    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++) {
            if (cell_is_open(glance->state->cells[grid_cell(grid, x, y)])) {
                bitboard_add(&position->open, spot_at(x, y));
            }
        }
    }
    add_runner(position, scene, glance, glance->seat);
}

static int nearest_seat(const Glance *glance, SeatSet seats)
{
    int own_head = spot_of_cell(glance->grid, glance->self->head);
    int nearest = seats_first(seats);
    int least = INT_MAX;
    for (int seat = 0; seat < glance->stage->seat_count; seat++) {
        int head = spot_of_cell(glance->grid, glance->state->snakes[seat].head);
        if ((seats & seat_bit(seat)) && spot_distance(own_head, head) < least) {
            least = spot_distance(own_head, head);
            nearest = seat;
        }
    }
    return nearest;
}

/* In a prediction the others lag behind, and are brought up to date by guessing. */
void position_add_runners(Position *position, Scene *scene, const Glance *glance, SeatSet seats)
{
    while (seats) {
        int seat = nearest_seat(glance, seats);
        seats &= (SeatSet)~seat_bit(seat);

        Runner *runner = add_runner(position, scene, glance, seat);
        int stale = glance->self->moves - glance->state->snakes[seat].moves;
        for (int i = 0; i < int_min(stale, MAX_STALE_MOVES); i++) {
            drift(position, scene, runner);
        }
    }
}

/* A bystander's tail does not count, as the search never tries whether that snake eats. */
static bool may_be_vacated(const Position *position, const Scene *scene, int spot)
{
    int searched = int_min(scene->runner_count, RUNNER_FIRST_BYSTANDER);
    for (int i = 0; i < searched && !scene->trail; i++) {
        if (scene->tracks[position->runners[i].tail] == spot) {
            return true;
        }
    }
    return false;
}

int position_choices(const Position *position, const Scene *scene, int runner,
                     Direction choices[MAX_CHOICES])
{
    Direction heading = position->runners[runner].heading;
    int count = 0;
    choices[0] = heading;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        int target = spot_step(position_head(position, scene, runner), direction);
        if (direction != direction_reverse(heading) &&
            (bitboard_has(&position->open, target) || may_be_vacated(position, scene, target))) {
            choices[count++] = direction;
        }
    }
    return int_max(count, 1);
}

static void move_bystanders(Position *position, Scene *scene)
{
    int own_head = position_head(position, scene, RUNNER_SELF);
    for (int i = RUNNER_FIRST_BYSTANDER; i < scene->runner_count; i++) {
        if (position->moves == 1 &&
            spot_distance(own_head, position_head(position, scene, i)) == 1) {
            position->gambled = true;
        }
        drift(position, scene, &position->runners[i]);
    }
}

void position_play(Position *position, Scene *scene, const Direction directions[2])
{
    int searched = int_min(scene->runner_count, RUNNER_FIRST_BYSTANDER);
    int targets[2] = {0};
    position->moves++;

    for (int i = 0; i < searched; i++) {
        targets[i] = spot_step(position_head(position, scene, i), directions[i]);
        if (take_food(position, targets[i])) {
            position->runners[i].meal_delay += position->moves;
        } else {
            pull_tail(position, scene, &position->runners[i]);
        }
    }
    for (int i = 0; i < searched; i++) {
        position->runners[i].crashed = targets[RUNNER_SELF] == targets[RUNNER_RIVAL] ||
                                       !bitboard_has(&position->open, targets[i]);
    }
    for (int i = 0; i < searched; i++) {
        if (!position->runners[i].crashed) {
            push_head(position, scene, &position->runners[i], directions[i]);
        }
    }
    move_bystanders(position, scene);
}
