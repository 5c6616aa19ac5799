#include "design/stroke.h"

#include "design/commits.h"

#include <stdlib.h>

enum {
    HALF_CELL = DESIGN_UNIT / 2,
    /* A hand that follows a line wavers, so it has to pass the middle of an edge to draw it. */
    EDGE_DRAWN_AT = 6 * DESIGN_UNIT / 10,
    /* How near to an edge a point is on it, and how far from its ends. */
    EDGE_REACH = DESIGN_UNIT / 4,
    SAMPLE_GAP = DESIGN_UNIT / 8,
};

static int cells_below(int length)
{
    return (length >= 0 ? length : length - (DESIGN_UNIT - 1)) / DESIGN_UNIT;
}

Vec point_cell(Vec point)
{
    return (Vec){cells_below(point.x), cells_below(point.y)};
}

static Vec point_post(Vec point)
{
    return point_cell(vec_add(point, (Vec){HALF_CELL, HALF_CELL}));
}

/* How far it is from the nearest post, along each axis. */
static Vec distance_from_post(Vec point)
{
    Vec offset = vec_subtract(point, cell_corner(point_post(point)));
    return (Vec){abs(offset.x), abs(offset.y)};
}

Vec point_edge(Vec point)
{
    Vec cell = point_cell(point);
    Vec post = point_post(point);
    Vec distance = distance_from_post(point);
    return distance.x < distance.y ? (Vec){2 * post.x, 2 * cell.y + 1}
                                   : (Vec){2 * cell.x + 1, 2 * post.y};
}

bool point_is_on_edge(const Design *design, Vec point)
{
    Vec distance = distance_from_post(point);
    return design->kit->has_edges && int_min(distance.x, distance.y) < EDGE_REACH;
}

static bool is_near_post(Vec point)
{
    Vec distance = distance_from_post(point);
    return int_max(distance.x, distance.y) < EDGE_REACH;
}

static bool paints_edges(const PaintStroke *stroke)
{
    return stroke->paint.entry && stroke->paint.entry->target == PAINTS_EDGES;
}

/* Step number `step` of `steps` from one place to another, rounded to the nearest. */
static Vec between(Vec from, Vec to, int step, int steps)
{
    Vec span = vec_subtract(to, from);
    int64_t twice = 2 * (int64_t)int_max(steps, 1);
    return (Vec){
        from.x + (int)((2 * (int64_t)span.x * step + int_sign(span.x) * twice / 2) / twice),
        from.y + (int)((2 * (int64_t)span.y * step + int_sign(span.y) * twice / 2) / twice)};
}

/* Without the first cell, which the caller has painted. */
static void continue_cells(PaintStroke *stroke, Design *design, Vec from, Vec to)
{
    int steps = vec_gap(from, to);
    for (int step = 1; step <= steps; step++) {
        paint_cell(design, stroke->paint, between(from, to, step, steps), &stroke->refusal);
    }
}

/* Near a post it takes nothing, so that passing along one wall spares those that meet it. */
static void erase_at(PaintStroke *stroke, Design *design, Vec point)
{
    if (!point_is_on_edge(design, point)) {
        paint_cell(design, stroke->paint, point_cell(point), &stroke->refusal);
    } else if (!is_near_post(point)) {
        paint_edge(design, stroke->paint, point_edge(point));
    }
}

static void erase_along(PaintStroke *stroke, Design *design, Vec from, Vec to)
{
    int steps = vec_gap(from, to) / SAMPLE_GAP + 1;
    for (int step = 0; step <= steps; step++) {
        erase_at(stroke, design, between(from, to, step, steps));
    }
}

/* Whether a hand that went that far from the point, or to it, followed the edge that is there. */
static bool runs_along_edge(Vec point, Vec way)
{
    bool is_upright = point_edge(point).x % 2 == 0;
    return abs(is_upright ? way.y : way.x) >= EDGE_REACH;
}

/* Moves from post to post for as long as the point is well on the way to another. */
static void follow_posts(PaintStroke *stroke, Design *design, Vec point)
{
    while (vec_gap(point, cell_corner(stroke->post)) >= EDGE_DRAWN_AT) {
        Vec offset = vec_subtract(point, cell_corner(stroke->post));
        Vec step = abs(offset.x) >= abs(offset.y) ? (Vec){int_sign(offset.x), 0}
                                                  : (Vec){0, int_sign(offset.y)};
        if (!stroke->has_left &&
            !runs_along_edge(stroke->start, vec_subtract(point, stroke->start))) {
            design_revert(design); /* the edge that it only started across */
        }
        paint_edge(design, stroke->paint, vec_add(vec_add(stroke->post, stroke->post), step));
        stroke->stepped_at = point;
        stroke->post = vec_add(stroke->post, step);
        stroke->has_left = true;
    }
}

/* A slanting way becomes a stair. */
static void continue_edges(PaintStroke *stroke, Design *design, Vec from, Vec to)
{
    int steps = vec_gap(from, to) / SAMPLE_GAP + 1;
    for (int step = 1; step <= steps; step++) {
        follow_posts(stroke, design, between(from, to, step, steps));
    }
}

/* A stroke that starts or ends in the middle of an edge has that edge too, unless it only
 * crosses it. */
static void paint_edge_under(const PaintStroke *stroke, Design *design, Vec point)
{
    if (point_is_on_edge(design, point) && !is_near_post(point)) {
        paint_edge(design, stroke->paint, point_edge(point));
    }
}

static void continue_to(PaintStroke *stroke, Design *design, Vec from, Vec to)
{
    if (paints_edges(stroke)) {
        continue_edges(stroke, design, from, to);
    } else if (!stroke->paint.entry && design->kit->has_edges) {
        erase_along(stroke, design, from, to);
    } else {
        continue_cells(stroke, design, point_cell(from), point_cell(to));
    }
}

static void dab(PaintStroke *stroke, Design *design, Vec point)
{
    stroke->post = point_post(point);
    if (paints_edges(stroke)) {
        paint_edge_under(stroke, design, point);
    } else if (!stroke->paint.entry) {
        erase_at(stroke, design, point);
    } else {
        paint_cell(design, stroke->paint, point_cell(point), &stroke->refusal);
    }
}

static void outline_box(PaintStroke *stroke, Design *design)
{
    Vec from = point_post(stroke->start);
    Vec to = point_post(stroke->last);
    const Vec corners[] = {{to.x, from.y}, to, {from.x, to.y}, from};
    stroke->post = from;
    for (int i = 0; i < COUNT_OF(corners); i++) {
        follow_posts(stroke, design, cell_corner(corners[i]));
    }
}

static void fill_box(PaintStroke *stroke, Design *design)
{
    Region cells = region_overlap(
        region_spanning(point_cell(stroke->start), point_cell(stroke->last)), design_cells(design));
    if (!stroke->paint.entry && !region_is_empty(cells)) {
        Vec last = vec_subtract(design->head.size, (Vec){1, 1});
        Vec far = vec_subtract(cells.end, (Vec){1, 1});
        design_clear(design, cells);
        design_clear(design, region_spanning(mirror_place(stroke->paint.mirror, cells.min, last),
                                             mirror_place(stroke->paint.mirror, far, last)));
        return;
    }
    for (Vec cell = cells.min; cell.x < cells.end.x; cell.x++) {
        for (cell.y = cells.min.y; cell.y < cells.end.y; cell.y++) {
            paint_cell(design, stroke->paint, cell, &stroke->refusal);
        }
    }
}

static bool places_one_piece(const PaintStroke *stroke)
{
    return stroke->paint.entry && stroke->paint.entry->target == PAINTS_ONE_PIECE;
}

/* Paints a stroke that depends only on its two ends. */
static void paint_whole(PaintStroke *stroke, Design *design)
{
    stroke->refusal.text[0] = '\0';
    stroke->has_left = false;
    if (places_one_piece(stroke)) {
        dab(stroke, design, stroke->last);
    } else if (stroke->shape == STROKE_BOX) {
        (paints_edges(stroke) ? outline_box : fill_box)(stroke, design);
    } else if (paints_edges(stroke)) {
        stroke->post = point_post(stroke->start);
        continue_edges(stroke, design, cell_corner(stroke->post),
                       cell_corner(point_post(stroke->last)));
    } else {
        dab(stroke, design, stroke->start);
        continue_to(stroke, design, stroke->start, stroke->last);
    }
}

static bool is_free(const PaintStroke *stroke)
{
    return stroke->shape == STROKE_FREE && !places_one_piece(stroke);
}

void stroke_begin(PaintStroke *stroke, Design *design, Paint paint, StrokeShape shape, Vec point)
{
    *stroke = (PaintStroke){paint, shape, point, point, point};
    if (is_free(stroke)) {
        dab(stroke, design, point);
    } else {
        paint_whole(stroke, design);
    }
}

/* Whether a shape that ends at one point is the same as one that ends at the other. */
static bool ends_alike(const PaintStroke *stroke, const Design *design, Vec a, Vec b)
{
    if (paints_edges(stroke)) {
        return vec_equal(point_post(a), point_post(b));
    }
    bool erases_edges = !stroke->paint.entry && design->kit->has_edges;
    return erases_edges ? vec_equal(a, b) : vec_equal(point_cell(a), point_cell(b));
}

void stroke_move(PaintStroke *stroke, Design *design, Vec point)
{
    Vec before = stroke->last;
    stroke->last = point;
    if (is_free(stroke)) {
        continue_to(stroke, design, before, point);
    } else if (!ends_alike(stroke, design, before, point)) {
        design_revert(design);
        paint_whole(stroke, design);
    }
}

void stroke_end(PaintStroke *stroke, Design *design)
{
    if (!paints_edges(stroke)) {
        return;
    }
    if (!stroke->has_left && vec_gap(stroke->start, stroke->last) < EDGE_REACH) {
        paint_edge(design, stroke->paint, point_edge(stroke->start));
    } else if (is_free(stroke) &&
               runs_along_edge(stroke->last, vec_subtract(stroke->last, stroke->stepped_at))) {
        paint_edge_under(stroke, design, stroke->last);
    }
}
