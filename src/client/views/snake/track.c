#include "client/views/snake/track.h"

/* News from a server never rewrites more of a body than this. */
enum {
    CORRECTED_CELLS = 24
};

/* How much faster the picture goes for each further cell that it is behind. */
static const float HURRY = 0.6f;

/* Copies that many cells, from the head back. */
static void copy_body(Track *track, Grid grid, const SnakeState *state, const Snake *snake,
                      int count)
{
    for (int i = 0, cell = snake->head; i < int_min(count, snake->length); i++) {
        Waypoint *waypoint = &track->ring[(track->head - i) % TRACK_RING];
        waypoint->x = (uint8_t)grid_x(grid, cell);
        waypoint->y = (uint8_t)grid_y(grid, cell);
        cell = body_toward_tail(grid, state, cell);
    }
}

void track_start(Track *track, const SnakeStage *stage, const SnakeState *state, int seat)
{
    const Snake *snake = &state->snakes[seat];
    int length = snake_on_board(stage, snake) ? snake->length : 1;
    track->head = snake->moves + snake->length;
    track->tail = track->head - length + 1;
    track->shown_head = (Glide){(float)track->head, (float)track->head};
    track->shown_tail = (Glide){(float)track->tail, (float)track->tail};
    track->offset = snake->length;
    copy_body(track, stage->grid, state, snake, length);
}

static void chase(Glide *glide, int target, float pace)
{
    float behind = (float)target - glide->now;
    glide->before = fminf(glide->now, (float)target);
    glide->now = fminf(glide->now + pace * (1 + HURRY * fmaxf(behind - 1, 0)), (float)target);
}

void track_follow(Track *track, const SnakeStage *stage, const SnakeState *state, int seat)
{
    const Snake *snake = &state->snakes[seat];
    int old_head = track->head;
    int old_length = track->head - track->tail + 1;
    track->head = snake->moves + track->offset;

    if (snake_on_board(stage, snake)) {
        track->tail = int_max(track->head - snake->length + 1, 0);
        copy_body(track, stage->grid, state, snake, track->head - old_head + CORRECTED_CELLS);
    } else {
        track->head = int_min(track->head, old_head + 1);
        track->tail = int_min(track->tail, track->head);
        copy_body(track, stage->grid, state, snake, 1);
    }
    for (int i = old_head + 1; i <= track->head; i++) {
        track->ring[i % TRACK_RING].meal = i == track->head && snake_alive(snake) &&
                                           !stage->rules.trail && snake->length > old_length;
    }

    float pace = (float)stage->rules.speed / TICKS_PER_SECOND;
    chase(&track->shown_head, track->head, pace);
    chase(&track->shown_tail, track->tail, pace);
}

Point track_point(const Track *track, float distance)
{
    int index = (int)distance;
    const Waypoint *from = track_waypoint(track, index);
    const Waypoint *to = track_waypoint(track, int_min(index + 1, track->head));
    return point_mix(cell_centre(from->x, from->y), cell_centre(to->x, to->y),
                     distance - (float)index);
}
