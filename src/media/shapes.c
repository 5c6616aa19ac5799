#include "media/shapes.h"

#include "media/contrast.h"

enum {
    MAX_QUARTER_STEPS = MAX_OUTLINE_POINTS / 4 - 1
};

typedef struct Path {
    int count;
    Point points[MAX_OUTLINE_POINTS];
} Path;

/* Enough straight pieces to keep a quarter circle within a fifth of a pixel of true. */
static int quarter_steps(const Canvas *canvas, float radius)
{
    return int_min(1 + (int)(1.25f * sqrtf(fabsf(radius) * canvas_scale(canvas))),
                   MAX_QUARTER_STEPS);
}

/* Adds `count` points, starting at `spoke` from the centre and going clockwise by `step`. */
static void add_arc(Path *path, Point centre, Point spoke, float step, int count)
{
    Point turn = {cosf(step), sinf(step)};
    for (int i = 0; i < count; i++) {
        path->points[path->count++] = point_add(centre, spoke);
        spoke = point_rotate(spoke, turn);
    }
}

static void trace_box(const Canvas *canvas, Rect rect, float radius, Path *path)
{
    radius = fminf(radius, fminf(rect.width, rect.height) / 2);
    /* A rounding that nobody can see would triple the triangles in a large maze. */
    radius = radius * canvas_scale(canvas) >= 1 ? radius : 0;
    Rect core = rect_inset(rect, radius, radius);
    int steps = radius > 0 ? quarter_steps(canvas, radius) : 0;
    float step = TAU / 4 / (float)int_max(steps, 1);

    path->count = 0;
    add_arc(path, (Point){core.x, core.y}, (Point){-radius, 0}, step, steps + 1);
    add_arc(path, (Point){rect_right(core), core.y}, (Point){0, -radius}, step, steps + 1);
    add_arc(path, (Point){rect_right(core), rect_bottom(core)}, (Point){radius, 0}, step,
            steps + 1);
    add_arc(path, (Point){core.x, rect_bottom(core)}, (Point){0, radius}, step, steps + 1);
}

static void trace_circle(const Canvas *canvas, Point centre, float radius, Path *path)
{
    int count = 4 * quarter_steps(canvas, radius);
    path->count = 0;
    add_arc(path, centre, (Point){radius, 0}, TAU / (float)count, count);
}

void draw_box(Canvas *canvas, Rect rect, float radius, Color color)
{
    Path path;
    trace_box(canvas, rect, radius, &path);
    canvas_fill(canvas, path.points, path.count, color);
}

void draw_border(Canvas *canvas, Rect rect, float radius, float width, Color color)
{
    Path path;
    trace_box(canvas, rect_inset(rect, width / 2, width / 2), radius - width / 2, &path);
    canvas_stroke(canvas, path.points, path.count, width, contrast_edge(canvas, color));
}

void draw_disc(Canvas *canvas, Point centre, float radius, Color color)
{
    Path path;
    trace_circle(canvas, centre, radius, &path);
    canvas_fill(canvas, path.points, path.count, color);
}

void draw_ring(Canvas *canvas, Point centre, float radius, float width, Color color)
{
    Path path;
    trace_circle(canvas, centre, radius, &path);
    canvas_stroke(canvas, path.points, path.count, width, color);
}

void draw_glow(Canvas *canvas, Point centre, float radius, Color color)
{
    Path path;
    trace_circle(canvas, centre, radius, &path);
    /* A polygon shrinks to a point at the depth of its sides' middles, not of its corners. */
    canvas_haze(canvas, path.points, path.count, radius * cosf(TAU / 2 / (float)path.count), color);
}

void draw_polygon(Canvas *canvas, Point centre, float radius, int sides, float radians, Color color)
{
    Path path;
    path.count = 0;
    add_arc(&path, centre, point_toward((Point){0, 0}, radians, radius), TAU / (float)sides, sides);
    canvas_fill(canvas, path.points, path.count, color);
}

/* It is not convex, so each point is a kite that reaches past the centre and hides the seams. */
void draw_star(Canvas *canvas, Point centre, float radius, Color color)
{
    const float waist = 0.48f * radius;
    for (int point = 0; point < 5; point++) {
        float radians = TAU * ((float)point / 5 - 0.25f);
        const Point kite[] = {
            point_toward(centre, radians, radius),
            point_toward(centre, radians + TAU / 10, waist),
            point_toward(centre, radians, -waist),
            point_toward(centre, radians - TAU / 10, waist),
        };
        canvas_fill(canvas, kite, COUNT_OF(kite), color);
    }
}

/* The unit vector to the right of the way from one point to another. */
static Point sideways(Point from, Point to)
{
    Point span = point_subtract(to, from);
    float length = point_length(span);
    return length > 0 ? (Point){-span.y / length, span.x / length} : (Point){0, 1};
}

void draw_line(Canvas *canvas, Point from, Point to, float width, Color color)
{
    Point spoke = point_scale(sideways(from, to), width / 2);
    int steps = 2 * quarter_steps(canvas, width / 2);

    Path path;
    path.count = 0;
    add_arc(&path, from, spoke, TAU / 2 / (float)steps, steps + 1);
    add_arc(&path, to, point_scale(spoke, -1), TAU / 2 / (float)steps, steps + 1);
    canvas_fill(canvas, path.points, path.count, color);
}

void draw_cross(Canvas *canvas, Point centre, float reach, float width, Color color)
{
    for (int stroke = 0; stroke < 2; stroke++) {
        float radians = TAU / 8 + TAU / 4 * (float)stroke;
        draw_line(canvas, point_toward(centre, radians, -reach),
                  point_toward(centre, radians, reach), width, color);
    }
}

void draw_chevron(Canvas *canvas, Point centre, float direction, Color color)
{
    static const Point HALF_SIZE = {2.5f, 5};
    static const float WIDTH = 2;
    Point tip = {centre.x + HALF_SIZE.x * direction, centre.y};
    for (int side = -1; side <= 1; side += 2) {
        Point end = {2 * centre.x - tip.x, centre.y + HALF_SIZE.y * (float)side};
        draw_line(canvas, tip, end, WIDTH, color);
    }
}

void draw_floor(Canvas *canvas, int columns, int rows, float cell_side)
{
    canvas_tile(canvas, (Rect){0, 0, (float)columns * cell_side, (float)rows * cell_side},
                contrast_surface(canvas, COLOR_FLOOR));
    for (int row = 0; row < rows; row++) {
        for (int column = row % 2; column < columns; column += 2) {
            Rect cell = {(float)column * cell_side, (float)row * cell_side, cell_side, cell_side};
            canvas_tile(canvas, cell, contrast_surface(canvas, COLOR_FLOOR_CHECK));
        }
    }
}

void draw_streak(Canvas *canvas, StreakEnd from, StreakEnd to)
{
    Point side = sideways(from.point, to.point);
    const Point points[] = {
        point_add(from.point, point_scale(side, from.width / 2)),
        point_add(from.point, point_scale(side, -from.width / 2)),
        point_add(to.point, point_scale(side, -to.width / 2)),
        point_add(to.point, point_scale(side, to.width / 2)),
    };
    const Color colors[] = {from.color, from.color, to.color, to.color};
    canvas_shade(canvas, points, colors, COUNT_OF(points));
}

void draw_arc(Canvas *canvas, Arc arc, float width, Color color)
{
    int steps = (int)ceilf((float)quarter_steps(canvas, arc.radius) * fabsf(arc.sweep) / (TAU / 4));
    Point from = point_toward(arc.centre, arc.start, arc.radius);
    for (int step = 1; step <= steps; step++) {
        float radians = arc.start + arc.sweep * (float)step / (float)steps;
        Point to = point_toward(arc.centre, radians, arc.radius);
        draw_line(canvas, from, to, width, color);
        from = to;
    }
}

void draw_dashed_ring(Canvas *canvas, Point centre, float radius, int dashes, float width,
                      Color color)
{
    float pitch = TAU / (float)dashes;
    for (int dash = 0; dash < dashes; dash++) {
        float radians = pitch * (float)dash;
        draw_streak(canvas,
                    (StreakEnd){point_toward(centre, radians - pitch / 4, radius), width, color},
                    (StreakEnd){point_toward(centre, radians + pitch / 4, radius), width, color});
    }
}

static StreakEnd streak_mix(StreakEnd from, StreakEnd to, float amount)
{
    return (StreakEnd){point_mix(from.point, to.point, amount), mix(from.width, to.width, amount),
                       color_mix(from.color, to.color, amount)};
}

void draw_dashes(Canvas *canvas, StreakEnd from, StreakEnd to, float dash)
{
    float dashes = point_length(point_subtract(to.point, from.point)) / dash;
    for (int i = 0; (float)i < dashes; i += 2) {
        draw_streak(canvas, streak_mix(from, to, (float)i / dashes),
                    streak_mix(from, to, fminf((float)(i + 1) / dashes, 1)));
    }
}
