#include "observation/snake/picture.h"

#include "game/snake/state.h"
#include "observation/raster.h"

enum {
    /* A cell has as many pixels as keep the picture within that side. */
    USUAL_SIDE = 168,
    MIN_CELL_PIXELS = 3,
    MAX_CELL_PIXELS = 8,
};

static const float BODY_WIDTH = 0.7f;
static const float HEAD_RADIUS = 0.6f;
static const float FOOD_RADIUS = 0.45f;
static const float DOT_RADIUS = 0.3f;
static const float WRECK_FADE = 0.55f;

ObservationFormat snake_picture_format(const RoundSetup *setup, const void *stage, int view)
{
    (void)setup, (void)view;
    Grid grid = ((const SnakeStage *)stage)->grid;
    int pixels = int_clamp(USUAL_SIDE / (int_max(grid.width, grid.height) + 2), MIN_CELL_PIXELS,
                           MAX_CELL_PIXELS);
    return raster_format((grid.width + 2) * pixels, (grid.height + 2) * pixels);
}

static Point centre_of(Grid grid, int cell)
{
    return (Point){(float)grid_x(grid, cell) + 0.5f, (float)grid_y(grid, cell) + 0.5f};
}

static void draw_snake(const Raster *raster, const Viewpoint *viewpoint, int seat)
{
    const SnakeStage *stage = viewpoint->stage;
    const SnakeState *state = viewpoint->state;
    const Snake *snake = &state->snakes[seat];
    Rgb color = rgb_mix(rgb_of_seat(seat, 0), RGB_FLOOR, snake_alive(snake) ? 0 : WRECK_FADE);

    for (int i = 0, cell = snake->tail; i < snake_cell_count(stage, snake); i++) {
        int next = cell == snake->head ? cell : body_toward_head(stage->grid, state, cell);
        raster_line(raster, centre_of(stage->grid, cell), centre_of(stage->grid, next), BODY_WIDTH,
                    color);
        cell = next;
    }
    if (snake_alive(snake)) {
        Point head = centre_of(stage->grid, snake->head);
        Point ahead = centre_of(stage->grid, grid_step(stage->grid, snake->head, snake->heading));
        raster_disc(raster, head, HEAD_RADIUS, color);
        raster_disc(raster, point_mix(head, ahead, 0.2f), DOT_RADIUS,
                    seat == viewpoint->seat ? RGB_WHITE : RGB_SHADOW);
    }
}

void snake_observe_picture(const Viewpoint *viewpoint, void *out)
{
    const SnakeStage *stage = viewpoint->stage;
    const SnakeState *state = viewpoint->state;
    Rect board = {0, 0, (float)stage->grid.width, (float)stage->grid.height};
    Raster raster = raster_begin(out, viewpoint->format, rect_inset(board, -1, -1), RGB_WALL);
    raster_box(&raster, board, RGB_FLOOR);

    for (int i = 0; i < state->food_count; i++) {
        raster_disc(&raster, centre_of(stage->grid, state->food[i]), FOOD_RADIUS, RGB_DANGER);
    }
    for (int seat = 0; seat < stage->seat_count; seat++) {
        draw_snake(&raster, viewpoint, seat);
    }
}
