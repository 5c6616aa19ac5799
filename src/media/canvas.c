#include "media/canvas.h"

#include <assert.h>

/* An edge fades out over one pixel, half inside and half outside. */
static const float FEATHER = 0.5f;

/* Keeps the mitre of a sharp corner from shooting out. */
static const float MIN_MITRE = 0.25f;

/* A convex shape in pixels, and the way outward at each of its points. */
typedef struct Outline {
    int count;
    Point points[MAX_OUTLINE_POINTS];
    Point outward[MAX_OUTLINE_POINTS];
    Color colors[MAX_OUTLINE_POINTS];
} Outline;

/* A copy of an outline, that many pixels farther out. Neighbouring rings are joined by a band. */
typedef struct Ring {
    float offset;
    float opacity;
} Ring;

void canvas_begin(Canvas *canvas, float scale)
{
    canvas->transform = (Transform){.axis = {scale, 0}};
    canvas->opacity = 1;
}

static const Rect *innermost_clip(const Canvas *canvas)
{
    return canvas->clip_count > 0 ? &canvas->clips[canvas->clip_count - 1] : NULL;
}

/* Platforms disagree on what an empty clip means, so they are never given one. */
static bool is_clipped_away(const Canvas *canvas)
{
    const Rect *clip = innermost_clip(canvas);
    return clip && (clip->width < 1 || clip->height < 1);
}

void canvas_flush(Canvas *canvas)
{
    if (canvas->index_count > 0 && !is_clipped_away(canvas)) {
        Mesh mesh = {canvas->vertices, canvas->vertex_count, canvas->indices, canvas->index_count};
        canvas->renderer->draw_mesh(canvas->renderer->self, mesh);
    }
    canvas->vertex_count = 0;
    canvas->index_count = 0;
}

Point canvas_to_pixels(const Canvas *canvas, Point point)
{
    return point_add(canvas->transform.origin, point_rotate(point, canvas->transform.axis));
}

float canvas_scale(const Canvas *canvas)
{
    return point_length(canvas->transform.axis);
}

Transform canvas_place(Canvas *canvas, Point origin, float radians, float scale)
{
    Transform before = canvas->transform;
    canvas->transform.origin = canvas_to_pixels(canvas, origin);
    canvas->transform.axis = point_rotate(point_toward((Point){0, 0}, radians, scale), before.axis);
    return before;
}

Rect canvas_rect_to_pixels(const Canvas *canvas, Rect rect)
{
    Point corner = canvas_to_pixels(canvas, (Point){rect.x, rect.y});
    float scale = canvas_scale(canvas);
    return (Rect){corner.x, corner.y, rect.width * scale, rect.height * scale};
}

void canvas_clip(Canvas *canvas, const Rect *rect)
{
    assert(rect ? canvas->clip_count < MAX_CLIPS : canvas->clip_count > 0);
    canvas_flush(canvas);
    if (rect) {
        const Rect *outer = innermost_clip(canvas);
        Rect pixels = canvas_rect_to_pixels(canvas, *rect);
        canvas->clips[canvas->clip_count++] = outer ? rect_overlap(pixels, *outer) : pixels;
    } else {
        canvas->clip_count--;
    }

    if (!is_clipped_away(canvas)) {
        canvas->renderer->set_clip(canvas->renderer->self, innermost_clip(canvas));
    }
}

bool canvas_shows(const Canvas *canvas, Rect pixels)
{
    const Rect *clip = innermost_clip(canvas);
    return !clip || (!is_clipped_away(canvas) && rect_meets(pixels, *clip));
}

/* Makes room for some vertices, and returns the index that the first will have. */
static int reserve(Canvas *canvas, int vertices)
{
    if (canvas->vertex_count + vertices > BATCH_VERTICES) {
        canvas_flush(canvas);
    }
    return canvas->vertex_count;
}

static void add_triangle(Canvas *canvas, int a, int b, int c)
{
    int *next = &canvas->indices[canvas->index_count];
    next[0] = a;
    next[1] = b;
    next[2] = c;
    canvas->index_count += 3;
}

void canvas_tile(Canvas *canvas, Rect rect, Color color)
{
    const Point corners[] = {
        {rect.x, rect.y},
        {rect_right(rect), rect.y},
        {rect_right(rect), rect_bottom(rect)},
        {rect.x, rect_bottom(rect)},
    };
    int first = reserve(canvas, COUNT_OF(corners));
    for (int i = 0; i < COUNT_OF(corners); i++) {
        canvas->vertices[canvas->vertex_count++] =
            (Vertex){canvas_to_pixels(canvas, corners[i]), color_fade(color, canvas->opacity)};
    }
    add_triangle(canvas, first, first + 1, first + 2);
    add_triangle(canvas, first, first + 2, first + 3);
}

static bool coincide(Point a, Point b)
{
    return fabsf(a.x - b.x) + fabsf(a.y - b.y) < 0.01f;
}

static Point edge_normal(Point from, Point to, float winding)
{
    Point edge = point_subtract(to, from);
    return point_scale((Point){edge.y, -edge.x}, winding / point_length(edge));
}

static void find_outward(Outline *outline)
{
    const Point *points = outline->points;
    int count = outline->count;
    Point a = point_subtract(points[count / 3], points[0]);
    Point b = point_subtract(points[2 * count / 3], points[0]);
    float winding = a.x * b.y >= a.y * b.x ? 1 : -1;

    Point before = edge_normal(points[count - 1], points[0], winding);
    for (int i = 0; i < count; i++) {
        Point after = edge_normal(points[i], points[i + 1 < count ? i + 1 : 0], winding);
        Point mean = point_mix(before, after, 0.5f);
        float mitre = mean.x * mean.x + mean.y * mean.y;
        outline->outward[i] = point_scale(mean, 1 / (mitre > MIN_MITRE ? mitre : MIN_MITRE));
        before = after;
    }
}

/* Point i gets colors[i * stride]. Returns false if the shape is too small to have an inside. */
static bool trace_outline(const Canvas *canvas, const Point points[], int count,
                          const Color colors[], size_t stride, Outline *outline)
{
    assert(count <= MAX_OUTLINE_POINTS);
    if (is_clipped_away(canvas)) {
        return false;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        Point pixel = canvas_to_pixels(canvas, points[i]);
        if (kept == 0 ||
            !(coincide(pixel, outline->points[kept - 1]) || coincide(pixel, outline->points[0]))) {
            outline->colors[kept] = colors[(size_t)i * stride];
            outline->points[kept++] = pixel;
        }
    }

    outline->count = kept;
    if (kept >= 3) {
        find_outward(outline);
    }
    return kept >= 3;
}

/* Returns the index of the innermost ring's first vertex. */
static int add_rings(Canvas *canvas, const Outline *outline, const Ring rings[], int ring_count)
{
    int count = outline->count;
    int first = reserve(canvas, count * ring_count);

    for (int ring = 0; ring < ring_count; ring++) {
        float opacity = rings[ring].opacity * canvas->opacity;
        for (int i = 0; i < count; i++) {
            Point shift = point_scale(outline->outward[i], rings[ring].offset);
            canvas->vertices[canvas->vertex_count++] = (Vertex){
                point_add(outline->points[i], shift), color_fade(outline->colors[i], opacity)};
        }
    }
    for (int inner = first; inner < first + count * (ring_count - 1); inner += count) {
        for (int i = 0, previous = count - 1; i < count; previous = i++) {
            add_triangle(canvas, inner + previous, inner + i, inner + count + i);
            add_triangle(canvas, inner + previous, inner + count + i, inner + count + previous);
        }
    }
    return first;
}

static void fill_outline(Canvas *canvas, const Outline *outline)
{
    const Ring rings[] = {{-FEATHER, 1}, {FEATHER, 0}};
    int first = add_rings(canvas, outline, rings, COUNT_OF(rings));
    for (int i = 2; i < outline->count; i++) {
        add_triangle(canvas, first, first + i - 1, first + i);
    }
}

/* Whether all of a filled shape is past one side of the clip. Most are settled by their first
 * point. */
static bool is_out_of_sight(const Canvas *canvas, const Point points[], int count)
{
    const Rect *clip = innermost_clip(canvas);
    if (!clip) {
        return false;
    }

    Rect near = rect_inset(*clip, -FEATHER / MIN_MITRE, -FEATHER / MIN_MITRE);
    int sides = 0xf;
    for (int i = 0; sides != 0 && i < count; i++) {
        Point pixel = canvas_to_pixels(canvas, points[i]);
        sides &= (pixel.x < near.x) | (pixel.x > rect_right(near)) << 1 | (pixel.y < near.y) << 2 |
                 (pixel.y > rect_bottom(near)) << 3;
    }
    return sides != 0;
}

void canvas_fill(Canvas *canvas, const Point points[], int count, Color color)
{
    Outline outline;
    if (!is_out_of_sight(canvas, points, count) &&
        trace_outline(canvas, points, count, &color, 0, &outline)) {
        fill_outline(canvas, &outline);
    }
}

void canvas_shade(Canvas *canvas, const Point points[], const Color colors[], int count)
{
    Outline outline;
    if (trace_outline(canvas, points, count, colors, 1, &outline)) {
        fill_outline(canvas, &outline);
    }
}

void canvas_stroke(Canvas *canvas, const Point points[], int count, float width, Color color)
{
    /* A line thinner than a pixel is drawn a pixel wide, and fainter. */
    float pixels = width * canvas_scale(canvas);
    float solid = fmaxf(pixels / 2 - FEATHER, 0);
    float opacity = fminf(pixels, 1);
    const Ring rings[] = {
        {-solid - 2 * FEATHER, 0}, {-solid, opacity}, {solid, opacity}, {solid + 2 * FEATHER, 0}};

    Outline outline;
    if (trace_outline(canvas, points, count, &color, 0, &outline)) {
        add_rings(canvas, &outline, rings, COUNT_OF(rings));
    }
}

void canvas_haze(Canvas *canvas, const Point points[], int count, float depth, Color color)
{
    float pixels = depth * canvas_scale(canvas);
    const Ring rings[] = {{-pixels, 1}, {-pixels * 0.7f, 0.65f}, {-pixels * 0.35f, 0.18f}, {0, 0}};

    Outline outline;
    if (trace_outline(canvas, points, count, &color, 0, &outline)) {
        add_rings(canvas, &outline, rings, COUNT_OF(rings));
    }
}
