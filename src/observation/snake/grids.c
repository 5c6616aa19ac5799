#include "observation/snake/grids.h"

#include "game/snake/round.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    LANES = 16,
    /* Codes are put together here, since a strip may spill past the last row. */
    SCRATCH_SIZE = BOARD_MAX_AREA + LANES,
};

/* One vector register, on any processor that has them. */
typedef int8_t Lanes __attribute__((vector_size(LANES)));

_Static_assert((int)LANES <= CELL_BLOCK && offsetof(SnakeState, cells) >= SNAKE_MAX_VIEW / 2,
               "a read that overhangs the grid stays in the state");
_Static_assert(CODE_OTHER_BODY == 3 && CODE_OWN_BODY == 4, "copy_strip computes these");

/* A part of the board, which may reach beyond it, and the codes of its cells row by row. */
typedef struct Window {
    uint8_t *codes;
    Vec corner;
    int width;
    int height;
} Window;

typedef struct Nearest {
    Vec offset; /* zero if there is none */
    int distance;
} Nearest;

static Vec place_of(Grid grid, int cell)
{
    return (Vec){grid_x(grid, cell), grid_y(grid, cell)};
}

static Vec own_head(const Viewpoint *viewpoint)
{
    const SnakeState *state = viewpoint->state;
    return place_of(((const SnakeStage *)viewpoint->stage)->grid,
                    state->snakes[viewpoint->seat].head);
}

static int8_t byte_of(Cell cell)
{
    int8_t byte;
    memcpy(&byte, &cell, sizeof byte);
    return byte;
}

/* Up to LANES columns of the rows that are on the board. Past a row's end, it spills into the next.
 * A comparison gives -1 in the lanes where it holds. */
static inline void copy_strip(uint8_t *codes, int pitch, const uint8_t *cells, int stride, int rows,
                              Lanes on_board, int8_t own)
{
    Lanes mask = on_board & byte_of((Cell){CONTENT_MASK});
    Lanes walls = ~on_board & CODE_WALL;
    for (; rows > 0; rows--, codes += pitch, cells += stride) {
        Lanes lanes;
        memcpy(&lanes, cells, LANES);
        lanes = (lanes & mask) | walls;
        lanes = ((lanes | (lanes > CODE_WALL)) & CODE_OTHER_BODY) - (lanes == own);
        memcpy(codes, &lanes, LANES);
    }
}

/* The window must hold a part of the board, and have room for LANES more codes. */
static inline void copy_cells(Window window, Grid grid, const SnakeState *state, int seat)
{
    static const Lanes OFFSETS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const uint8_t *cells = (const uint8_t *)state + offsetof(SnakeState, cells);
    int top = int_max(window.corner.y, 0);
    int rows = int_min(window.corner.y + window.height, grid.height) - top;
    int above = (top - window.corner.y) * window.width;
    int8_t own = byte_of(cell_of_body(seat, DIRECTION_UP));

    /* From the right, so that each strip covers what has spilled into it. */
    for (int column = (window.width - 1) & -LANES; column >= 0; column -= LANES) {
        int left = int_min(window.corner.x + column, grid.width);
        Lanes xs = OFFSETS + (int8_t)left;
        copy_strip(window.codes + above + column, window.width, cells + grid_cell(grid, left, top),
                   grid.width + 2, rows, (xs >= 0) & (xs < (int8_t)grid.width), own);
    }
    if (rows < window.height) {
        int end = above + rows * window.width;
        memset(window.codes, CODE_WALL, (size_t)above);
        memset(window.codes + end, CODE_WALL, (size_t)(window.height * window.width - end));
    }
}

static inline void mark(Window window, Vec place, unsigned code)
{
    unsigned x = (unsigned)(place.x - window.corner.x);
    unsigned y = (unsigned)(place.y - window.corner.y);
    if (x < (unsigned)window.width && y < (unsigned)window.height) {
        window.codes[y * (unsigned)window.width + x] = (uint8_t)code;
    }
}

static inline Nearest nearer_of(Nearest nearest, Vec from, Vec place)
{
    Vec offset = {place.x - from.x, place.y - from.y};
    int distance = abs(offset.x) + abs(offset.y);
    return distance < nearest.distance ? (Nearest){offset, distance} : nearest;
}

static inline Nearest nearest_food(Grid grid, const SnakeState *state, Vec from)
{
    Nearest nearest = {.distance = INT_MAX};
    for (int i = 0; i < state->food_count; i++) {
        nearest = nearer_of(nearest, from, place_of(grid, state->food[i]));
    }
    return nearest;
}

/* Marks the living snakes' heads and tails. Returns the other head that is nearest to `head`. */
static inline Nearest mark_ends(Window window, const Viewpoint *viewpoint, Vec head)
{
    const SnakeStage *stage = viewpoint->stage;
    const Snake *snakes = ((const SnakeState *)viewpoint->state)->snakes;
    const Snake *own = &snakes[viewpoint->seat];
    const Snake *end = &snakes[stage->seat_count];
    Grid grid = stage->grid;

    Nearest rival = {.distance = INT_MAX};
    for (const Snake *snake = snakes; snake < end; snake++) {
        if (!snake_alive(snake)) {
            continue;
        }
        if (!stage->rules.trail) {
            mark(window, place_of(grid, snake->tail), CODE_TAIL);
        }
        if (snake == own) {
            mark(window, head, CODE_OWN_HEAD + snake->heading);
        } else {
            Vec place = place_of(grid, snake->head);
            mark(window, place, CODE_OTHER_HEAD + snake->heading);
            rival = nearer_of(rival, head, place);
        }
    }
    return rival;
}

int snake_food_distance(Grid grid, const SnakeState *state, int cell)
{
    return state->food_count > 0 ? nearest_food(grid, state, place_of(grid, cell)).distance : 0;
}

/* For a target outside the view, marks the cell of its rim that is nearest to it. If that is taken,
 * the rim shrinks until it finds an empty one. */
static inline void point_the_way(Window view, Vec offset, SnakeCode code)
{
    int radius = view.width / 2;
    if (int_max(abs(offset.x), abs(offset.y)) <= radius) {
        return;
    }

    uint8_t *middle = &view.codes[radius * view.width + radius];
    for (int rim = radius; rim > 0; rim--) {
        uint8_t *cell =
            &middle[int_clamp(offset.y, -rim, rim) * view.width + int_clamp(offset.x, -rim, rim)];
        if (*cell == CODE_EMPTY) {
            *cell = (uint8_t)code;
            return;
        }
    }
}

ObservationFormat snake_view_format(const RoundSetup *setup, const void *stage, int view)
{
    (void)setup, (void)stage;
    return (ObservationFormat){false, 2, {view, view}, 0, SNAKE_CODES - 1};
}

static inline void observe_around_head(const Viewpoint *viewpoint, int side, void *out)
{
    const SnakeState *state = viewpoint->state;
    Grid grid = ((const SnakeStage *)viewpoint->stage)->grid;
    int radius = side / 2;
    Vec head = own_head(viewpoint);
    uint8_t codes[SCRATCH_SIZE];
    Window view = {codes, {head.x - radius, head.y - radius}, side, side};

    copy_cells(view, grid, state, viewpoint->seat);
    Vec food = nearest_food(grid, state, head).offset;
    Vec rival = mark_ends(view, viewpoint, head).offset;
    point_the_way(view, food, CODE_WAY_TO_FOOD);
    point_the_way(view, rival, CODE_WAY_TO_RIVAL);
    memcpy(out, codes, (size_t)side * (size_t)side);
}

/* The usual side gets a copy of the code in which it is a constant. */
__attribute__((flatten)) void snake_observe_view(const Viewpoint *viewpoint, void *out)
{
    if (viewpoint->format->shape[0] == SNAKE_USUAL_VIEW) {
        observe_around_head(viewpoint, SNAKE_USUAL_VIEW, out);
    } else {
        observe_around_head(viewpoint, viewpoint->format->shape[0], out);
    }
}

ObservationFormat snake_state_format(const RoundSetup *setup, const void *stage, int view)
{
    (void)setup, (void)view;
    Grid grid = ((const SnakeStage *)stage)->grid;
    return (ObservationFormat){false, 3, {SNAKE_PLANES, grid.height, grid.width}, 0, UINT8_MAX};
}

static void trace_body(const Viewpoint *viewpoint, int seat, Window owners, Window links)
{
    const SnakeStage *stage = viewpoint->stage;
    const SnakeState *state = viewpoint->state;
    const Snake *snake = &state->snakes[seat];
    unsigned owner = 1 + (unsigned)int_wrap(seat - viewpoint->seat, stage->seat_count);

    for (int left = snake_cell_count(stage, snake), cell = snake->tail; left > 0; left--) {
        mark(owners, place_of(stage->grid, cell), owner);
        mark(links, place_of(stage->grid, cell),
             1 + (left > 1 ? (Direction)state->cells[cell].left : snake->heading));
        cell = body_toward_head(stage->grid, state, cell);
    }
}

void snake_observe_state(const Viewpoint *viewpoint, void *out)
{
    const SnakeStage *stage = viewpoint->stage;
    size_t area = (size_t)grid_area(stage->grid);
    Window planes[SNAKE_PLANES];
    for (size_t i = 0; i < SNAKE_PLANES; i++) {
        planes[i] =
            (Window){(uint8_t *)out + i * area, {0, 0}, stage->grid.width, stage->grid.height};
    }

    /* The codes spill into the next plane, which is cleared after them. */
    copy_cells(planes[SNAKE_PLANE_CODES], stage->grid, viewpoint->state, viewpoint->seat);
    mark_ends(planes[SNAKE_PLANE_CODES], viewpoint, own_head(viewpoint));
    memset(planes[SNAKE_PLANE_OWNERS].codes, 0, area);
    memset(planes[SNAKE_PLANE_LINKS].codes, 0, area);
    for (int seat = 0; seat < stage->seat_count; seat++) {
        trace_body(viewpoint, seat, planes[SNAKE_PLANE_OWNERS], planes[SNAKE_PLANE_LINKS]);
    }

    int limit = stage->snake_count > 1 ? stage->rules.limit_ticks : 0;
    memset(planes[SNAKE_PLANE_TIME].codes,
           limit > 0 ? snake_ticks_left(stage, viewpoint->state) * UINT8_MAX / limit : UINT8_MAX,
           area);
}
