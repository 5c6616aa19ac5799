#include "views/tanks/floor_art.h"

#include "media/shapes.h"

enum {
    /* However large the maze, so that a frame stays cheap. */
    MAX_DECORATIONS = 56,
    OVAL_CORNERS = 12,
    RULES_A_CELL = 4,
};

static const float DECORATED_SHARE = 0.55f; /* of the cells */
static const float DECORATION_SHIFT = 10;   /* at most, from a cell's centre */
static const float MIN_RULE_PIXELS = 7;     /* between the lines of paper */

static void draw_polyline(Canvas *canvas, const Point points[], int count, float width, Color color)
{
    for (int i = 1; i < count; i++) {
        draw_streak(canvas, (StreakEnd){points[i - 1], width, color},
                    (StreakEnd){points[i], width, color});
    }
}

static void draw_oval(Canvas *canvas, Point centre, Point radii, Color color)
{
    Point corners[OVAL_CORNERS];
    Point spoke = {1, 0};
    const Point turn = {cosf(TAU / OVAL_CORNERS), sinf(TAU / OVAL_CORNERS)};
    for (int i = 0; i < OVAL_CORNERS; i++) {
        corners[i] = (Point){centre.x + radii.x * spoke.x, centre.y + radii.y * spoke.y};
        spoke = point_rotate(spoke, turn);
    }
    canvas_fill(canvas, corners, OVAL_CORNERS, color);
}

/* Each of these draws around the origin. `variety` runs from 0 to 1. */

static void draw_crack(Canvas *canvas, Color color, float variety)
{
    const Point crack[] = {{-14, 0}, {-6, 3}, {-1, -2 * variety}, {6, 2}, {14, -3}};
    const Point branch[] = {crack[2], {1, -7}, {6 * variety, -11}};
    canvas_place(canvas, (Point){0, 0}, TAU * 7 * variety, 1);
    draw_polyline(canvas, crack, variety < 0.5f ? 4 : 5, 1, color);
    draw_polyline(canvas, branch, COUNT_OF(branch), 0.8f, color);
}

static void draw_ripples(Canvas *canvas, Color color, float variety)
{
    const Point ripple[] = {{-13, 1}, {-8, -1.5f}, {-3, -1.5f}, {2, 1}, {7, 1.5f}, {12, -0.5f}};
    if (variety < 0.2f) {
        for (int blade = -2; blade <= 2; blade++) {
            Point tip = point_toward((Point){0, 4}, TAU * (0.07f * (float)blade - 0.25f), 9);
            draw_streak(canvas, (StreakEnd){{(float)blade, 4}, 1.8f, color},
                        (StreakEnd){tip, 0.4f, color});
        }
        return;
    }

    draw_polyline(canvas, ripple, COUNT_OF(ripple), 1.2f, color);
    if (variety > 0.55f) {
        canvas_place(canvas, (Point){4, 6}, 0, 0.75f);
        draw_polyline(canvas, ripple, COUNT_OF(ripple), 1.4f, color);
    }
}

static void draw_drift(Canvas *canvas, Color color, float variety)
{
    float length = mix(7, 14, variety);
    draw_oval(canvas, (Point){0, 0}, (Point){length, 0.3f * length}, color);
    if (variety > 0.45f) {
        draw_oval(canvas, (Point){0.45f * length, 3.5f}, (Point){0.6f * length, 2.4f}, color);
    }
}

static void draw_trace(Canvas *canvas, Color color, float variety)
{
    const Point trace[] = {{-11, -6}, {2, -6}, {9, 1}, {9, 12}};
    const Point twin[] = {{-14, -1}, {0, -1}, {4, 3}, {4, 14}};
    canvas_place(canvas, (Point){0, 0}, TAU / 4 * floorf(16 * variety), 1);
    draw_polyline(canvas, trace, COUNT_OF(trace), 1.2f, color);
    draw_border(canvas, rect_around((Point){-13, -6}, 4.6f, 4.6f), 0, 1.2f, color);
    if (variety > 0.5f) {
        draw_polyline(canvas, twin, COUNT_OF(twin), 1.2f, color);
    }
}

/* Its lines are a pixel wide at any scale, or some would be twice as wide as others. */
static void rule_paper(Canvas *canvas, Rect whole, Color color)
{
    float pixel = 1 / canvas_scale(canvas);
    int pitch = CELL_SIZE / RULES_A_CELL;
    while ((float)pitch < MIN_RULE_PIXELS * pixel && pitch < CELL_SIZE) {
        pitch *= 2;
    }
    for (int x = pitch; (float)x < whole.width; x += pitch) {
        canvas_tile(canvas, (Rect){(float)x, 0, pixel, whole.height}, color);
    }
    for (int y = pitch; (float)y < whole.height; y += pitch) {
        canvas_tile(canvas, (Rect){0, (float)y, whole.width, pixel}, color);
    }
}

static void decorate(Canvas *canvas, ArenaFloor ground,
                     void (*draw_one)(Canvas *, Color, float variety))
{
    const Maze *maze = ground.maze;
    float share = fminf(DECORATED_SHARE, MAX_DECORATIONS / (float)maze_cell_count(maze));
    for (int cell = 0; cell < maze_cell_count(maze); cell++) {
        uint64_t key = hash_add_int(ground.seed, cell);
        if (scatter(key, 0) >= share) {
            continue;
        }

        Point shift = {mix(-1, 1, scatter(key, 1)), mix(-1, 1, scatter(key, 2))};
        Point origin = point_add(point_from_vec(maze_cell_centre(maze, cell)),
                                 point_scale(shift, DECORATION_SHIFT));
        Transform outside = canvas_place(canvas, origin, ground.upright, 1);
        draw_one(canvas, ground.theme->decoration, scatter(key, 3));
        canvas->transform = outside;
    }
}

static void draw_checks(Canvas *canvas, const Maze *maze, Color color)
{
    for (int row = 0; row < maze->height; row++) {
        for (int column = row % 2; column < maze->width; column += 2) {
            Rect cell = {(float)(column * CELL_SIZE), (float)(row * CELL_SIZE), CELL_SIZE,
                         CELL_SIZE};
            canvas_tile(canvas, cell, color);
        }
    }
}

void floor_draw(Canvas *canvas, ArenaFloor ground)
{
    static void (*const DECORATIONS[THEME_COUNT])(Canvas *, Color, float) = {
        [THEME_SLATE] = draw_crack,
        [THEME_DESERT] = draw_ripples,
        [THEME_SNOW] = draw_drift,
        [THEME_CIRCUIT] = draw_trace,
    };
    const ArenaTheme *theme = ground.theme;
    const Maze *maze = ground.maze;
    canvas_tile(canvas, maze_rect(maze), theme->floor);
    if (theme->kind == THEME_PAPER) {
        rule_paper(canvas, maze_rect(maze), theme->decoration);
    } else {
        draw_checks(canvas, maze, theme->check);
        decorate(canvas, ground, DECORATIONS[theme->kind]);
    }
}
