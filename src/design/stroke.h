/* Turns the path of a pointer into paint: by hand, as a line or as a box. The design always shows
 * the stroke as it would be if it ended now, and the caller commits or reverts it. Points are in
 * DESIGN_UNITs, and may be outside the level. */
#pragma once

#include "design/painting.h"

typedef enum StrokeShape {
    STROKE_FREE,
    STROKE_LINE,
    STROKE_BOX, /* filled with cells or pieces, and outlined with edges */
    STROKE_SHAPE_COUNT,
} StrokeShape;

typedef struct PaintStroke {
    Paint paint;
    StrokeShape shape;
    Vec start;
    Vec last;
    Vec stepped_at; /* where it was when it came to `post` */
    Vec post;       /* the corner of cells that a stroke of edges has come to */
    bool has_left;  /* its first post */
    Error refusal;  /* empty unless a piece could not be added */
} PaintStroke;

/* The design must have no changes that are not committed. */
void stroke_begin(PaintStroke *stroke, Design *design, Paint paint, StrokeShape shape, Vec point);
void stroke_move(PaintStroke *stroke, Design *design, Vec point);
void stroke_end(PaintStroke *stroke, Design *design);

/* The cell that a point is in, and the site of the edge that it is nearest to. */
Vec point_cell(Vec point);
Vec point_edge(Vec point);
/* Whether an eraser at that point takes an edge, and not what is in a cell. */
bool point_is_on_edge(const Design *design, Vec point);
