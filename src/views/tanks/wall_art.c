#include "views/tanks/wall_art.h"

#include "game/tanks/breakables.h"
#include "game/tanks/walls.h"
#include "media/shapes.h"

enum {
    BRICKS = 4,
    FENCE_POSTS = 5,
    RUBBLE_PIECES = 9,
    MAX_TRIMMED_CELLS = 400, /* so that a frame stays cheap */
};

static const Point SHADOW_OFFSET = {1.4f, 2};
static const float BRICK_HALF_WIDTH = 3;
static const float BRICK_GAP = 1.8f;
/* Below this many pixels to a unit, trim would only blur a wall, and round ends would not show. */
static const float MIN_DETAIL_SCALE = 0.8f;

/* One coat over all the walls. */
typedef struct Coat {
    Canvas *canvas;
    Color color;
    float half_width;
    Point offset;
    uint64_t key; /* for a coat that is drawn by hand */
} Coat;

static void coat_straight(void *context, WallRun run)
{
    const Coat *coat = context;
    Rect line = {(float)run.x1 + coat->offset.x, (float)run.y1 + coat->offset.y,
                 (float)(run.x2 - run.x1), (float)(run.y2 - run.y1)};
    float radius = canvas_scale(coat->canvas) >= MIN_DETAIL_SCALE ? 0.75f * coat->half_width : 0;
    draw_box(coat->canvas, rect_inset(line, -coat->half_width, -coat->half_width), radius,
             coat->color);
}

/* The pen strays from each post by up to the coat's offset, and presses unevenly. */
static StreakEnd pen_at(const Coat *coat, int x, int y, Point overshoot)
{
    uint64_t key = hash_add_int(hash_add_int(coat->key, x), y);
    Point stray = {coat->offset.x * mix(-1, 1, scatter(key, 0)),
                   coat->offset.y * mix(-1, 1, scatter(key, 1))};
    return (StreakEnd){point_add(point_add((Point){(float)x, (float)y}, stray), overshoot),
                       2 * coat->half_width * mix(0.75f, 1.1f, scatter(key, 2)), coat->color};
}

static void coat_by_hand(void *context, WallRun run)
{
    const Coat *coat = context;
    int step_x = run.x2 > run.x1 ? CELL_SIZE : 0;
    int step_y = CELL_SIZE - step_x;
    Point beyond = point_scale((Point){(float)step_x, (float)step_y}, 2.0f / CELL_SIZE);
    for (int x = run.x1, y = run.y1; x < run.x2 || y < run.y2; x += step_x, y += step_y) {
        draw_streak(coat->canvas, pen_at(coat, x, y, point_scale(beyond, -1)),
                    pen_at(coat, x + step_x, y + step_y, beyond));
    }
}

/* On a dark floor it is opaque, so that it does not darken where two walls meet. A light colour
 * would show beyond the border. */
static Color shadow_of(const ArenaTheme *theme)
{
    return theme_is_light(theme) ? color_fade(color_darken(theme->wall, 0.5f), 0.2f)
                                 : color_darken(theme->floor, 0.6f);
}

void walls_draw_solid(Canvas *canvas, const ArenaTheme *theme, const Maze *maze)
{
    float half = length_from_fixed(WALL_HALF_THICKNESS);
    bool has_trim =
        canvas_scale(canvas) >= MIN_DETAIL_SCALE && maze_cell_count(maze) <= MAX_TRIMMED_CELLS;
    Coat under = {canvas, shadow_of(theme), half, SHADOW_OFFSET};
    Coat wall = {canvas, theme->wall, half};
    Coat trim = {canvas, theme->wall_trim};

    switch (theme->kind) {
    case THEME_DESERT:
        wall.half_width += 0.4f;
        trim = (Coat){canvas, theme->wall_trim, 0.7f, {-0.6f, -0.7f}};
        break;
    case THEME_SNOW:
        wall.half_width += 0.5f;
        trim = (Coat){canvas, theme->wall_trim, 0.55f, {-1, -1}};
        break;
    case THEME_CIRCUIT:
        under = (Coat){canvas, color_mix(theme->floor, theme->wall, 0.15f), half + 3};
        trim.half_width = 0.5f;
        break;
    case THEME_PAPER:
        under = (Coat){canvas, theme->wall_trim, 0.6f, {2.6f, 2.6f}, 1};
        wall.offset = (Point){0.8f, 0.8f};
        break;
    default:
        break;
    }

    void (*brush)(void *, WallRun) = theme->kind == THEME_PAPER ? coat_by_hand : coat_straight;
    maze_each_run(maze, brush, &under);
    maze_each_run(maze, brush, &wall);
    if (has_trim && trim.half_width > 0) {
        maze_each_run(maze, brush, &trim);
    }
}

/* The rest lie along the x axis, from the origin to the next post. */

static void draw_slab(Canvas *canvas, float from, float to, Point half_widths, Point slants,
                      Color color)
{
    const Point corners[] = {{from + slants.x, -half_widths.x},
                             {to + slants.y, -half_widths.y},
                             {to - slants.y, half_widths.y},
                             {from - slants.x, half_widths.x}};
    canvas_fill(canvas, corners, COUNT_OF(corners), color);
}

/* The first hit splits the two bricks in the middle. The second splits them all, and wears them
 * thin. A line of mortar shows that what is left still stops a shell. */
static void draw_bricks(Canvas *canvas, const ArenaTheme *theme, int hits)
{
    const float pitch = (float)CELL_SIZE / BRICKS;
    const float half = BRICK_HALF_WIDTH;
    Color mortar = color_mix(theme->floor, theme->breakable, 0.5f);
    draw_slab(canvas, 0, CELL_SIZE, hits < 2 ? (Point){1.8f, 1.8f} : (Point){0.9f, 0.9f},
              (Point){0, 0}, mortar);

    for (int brick = 0; brick < BRICKS; brick++) {
        float from = pitch * (float)brick + BRICK_GAP / 2;
        float to = from + pitch - BRICK_GAP;
        bool is_inner = brick > 0 && brick < BRICKS - 1;
        int damage = hits - !is_inner;
        if (damage <= 0) {
            draw_slab(canvas, from, to, (Point){half, half}, (Point){0, 0}, theme->breakable);
            continue;
        }

        float middle = (from + to) / 2;
        float crack = damage == 1 ? 1.1f : 2.4f;
        float slant = brick % 2 ? 2.2f : -2.2f;
        Point widths =
            damage == 1 ? (Point){half, 0.75f * half} : (Point){0.75f * half, 0.3f * half};
        draw_slab(canvas, from, middle - crack, widths, (Point){0, slant}, theme->breakable);
        draw_slab(canvas, middle + crack, to, (Point){widths.y, widths.x}, (Point){slant, 0},
                  theme->breakable);
    }
}

static void draw_rubble(Canvas *canvas, const ArenaTheme *theme, uint64_t key, int pieces)
{
    Color color = color_mix(theme->floor, theme->breakable, 0.32f);
    for (int piece = 0; piece < pieces; piece++) {
        Point at = {mix(6, CELL_SIZE - 6, ((float)piece + scatter(key, piece)) / (float)pieces),
                    (piece % 2 ? 1.0f : -1.0f) * mix(2, 10, scatter(key + 1, piece))};
        draw_polygon(canvas, at, mix(1.8f, 3.6f, scatter(key + 2, piece)), 3 + piece % 2,
                     TAU * scatter(key + 3, piece), color);
    }
}

/* Its posts are crosses, since dots would look like shells. */
static void draw_fence(Canvas *canvas, const ArenaTheme *theme)
{
    const float reach = 2.6f;
    Color color = theme->fence;
    draw_streak(canvas, (StreakEnd){{0, 0}, 1.2f, color}, (StreakEnd){{CELL_SIZE, 0}, 1.2f, color});
    for (int post = 0; post < FENCE_POSTS; post++) {
        float x = CELL_SIZE * ((float)post + 0.5f) / FENCE_POSTS;
        for (int side = -1; side <= 1; side += 2) {
            draw_streak(canvas, (StreakEnd){{x - reach, reach * (float)side}, 1.3f, color},
                        (StreakEnd){{x + reach, -reach * (float)side}, 1.3f, color});
        }
    }
}

void walls_draw_special(Canvas *canvas, const ArenaTheme *theme, EdgeKind kind)
{
    if (kind == EDGE_FENCE) {
        draw_fence(canvas, theme);
    } else {
        draw_bricks(canvas, theme, 0);
    }
}

static void draw_edge_rubble(const Picture *picture, int edge)
{
    int hits = picture->state->special.hits[edge];
    if (hits > 0) {
        draw_rubble(picture->canvas, picture->theme, hash_add_int(HASH_START, edge),
                    hits < BREAKABLE_HITS ? 2 * hits : RUBBLE_PIECES);
    }
}

static void draw_edge(const Picture *picture, int edge)
{
    int left = breakable_hits_left(picture->stage, picture->state, edge);
    if (left > 0) {
        draw_bricks(picture->canvas, picture->theme, BREAKABLE_HITS - left);
    } else if (picture->stage->map.edges[edge] == EDGE_FENCE) {
        draw_fence(picture->canvas, picture->theme);
    }
}

static void each_special_edge(const Picture *picture, void (*draw_one)(const Picture *, int edge))
{
    const TanksStage *stage = picture->stage;
    for (int edge = 0; stage->has_special_walls && edge < 2 * maze_cell_count(&stage->maze);
         edge++) {
        if (stage->map.edges[edge] == EDGE_BREAKABLE || stage->map.edges[edge] == EDGE_FENCE) {
            WallRun run = maze_edge_run(&stage->maze, edge);
            Transform outside = canvas_place(picture->canvas, (Point){(float)run.x1, (float)run.y1},
                                             run.x2 > run.x1 ? 0 : TAU / 4, 1);
            draw_one(picture, edge);
            picture->canvas->transform = outside;
        }
    }
}

void walls_draw_rubble(const Picture *picture)
{
    each_special_edge(picture, draw_edge_rubble);
}

void walls_draw(const Picture *picture)
{
    const TanksStage *stage = picture->stage;
    Maze solid = stage->maze;
    if (stage->has_special_walls) {
        map_build_maze(&stage->map, 1U << EDGE_WALL, &solid);
    }
    each_special_edge(picture, draw_edge);
    walls_draw_solid(picture->canvas, picture->theme, &solid);
}

void walls_draw_icon(Canvas *canvas, Point centre, float radius, EdgeKind kind)
{
    const ArenaTheme *theme = &ARENA_THEMES[THEME_DESERT];
    draw_box(canvas, rect_around(centre, 2 * radius, 2 * radius), radius / 3, theme->floor);
    float length = 2.2f * radius;
    Transform outside = canvas_place(canvas, point_toward(centre, -TAU / 8, -length / 2), -TAU / 8,
                                     length / CELL_SIZE);
    if (kind == EDGE_FENCE) {
        draw_fence(canvas, theme);
    } else {
        draw_rubble(canvas, theme, HASH_START, 4);
        draw_bricks(canvas, theme, 1);
    }
    canvas->transform = outside;
}
