#include "views/design_view.h"

#include "views/platformer/design_view.h"
#include "views/tanks/editor/design_view.h"

#include <assert.h>

/* A picture shows at least this many rows of a level that it cannot show whole. */
static const float PICTURE_ROWS = 20;
/* A longer level than this, for the picture's shape, is cut off. */
static const float MOST_SHRINKING = 2.5f;
static const float PICTURE_MARGIN = 4;
static const float MOST_PICTURE_ROWS = 40;

static const DesignView *const VIEWS[] = {
    &TANKS_DESIGN_VIEW,
    &PLATFORMER_DESIGN_VIEW,
};

const DesignView *design_view_of(const DesignKit *kit)
{
    int i = 0;
    while (VIEWS[i]->kit != kit) {
        i++;
        assert(i < COUNT_OF(VIEWS));
    }
    return VIEWS[i];
}

Point design_frame_point(DesignFrame frame, const Design *design, Vec place)
{
    int y = design->kit->y_up ? design->head.size.y * DESIGN_UNIT - place.y : place.y;
    double scale = (double)frame.cell / DESIGN_UNIT;
    return (Point){(float)((double)frame.origin.x + place.x * scale),
                   (float)((double)frame.origin.y + y * scale)};
}

Vec design_frame_place(DesignFrame frame, const Design *design, Point point)
{
    double scale = DESIGN_UNIT / (double)frame.cell;
    Vec place = {(int)((double)(point.x - frame.origin.x) * scale),
                 (int)((double)(point.y - frame.origin.y) * scale)};
    place.y = design->kit->y_up ? design->head.size.y * DESIGN_UNIT - place.y : place.y;
    return place;
}

Rect design_frame_rect(DesignFrame frame, const Design *design, Region cells)
{
    Vec corner = {cells.min.x, design->kit->y_up ? cells.end.y : cells.min.y};
    Point top_left = design_frame_point(frame, design, cell_corner(corner));
    Vec size = region_size(cells);
    return (Rect){top_left.x, top_left.y, (float)size.x * frame.cell, (float)size.y * frame.cell};
}

DesignFrame design_frame(const Design *design, Rect area, Point origin, float cell)
{
    DesignFrame frame = {origin, cell};
    Vec first = design_frame_place(frame, design, (Point){area.x, area.y});
    Vec last = design_frame_place(frame, design, (Point){rect_right(area), rect_bottom(area)});
    frame.visible =
        region_overlap(design_cells(design), region_spanning(piece_cell((Piece){.at = first}),
                                                             piece_cell((Piece){.at = last})));
    return frame;
}

void design_draw_picture(Canvas *canvas, Rect area, const Design *design)
{
    Point size = {(float)design->head.size.x, (float)design->head.size.y};
    Rect inner = rect_inset(area, PICTURE_MARGIN, PICTURE_MARGIN);
    float cell = fminf(inner.width / size.x, inner.height / size.y);
    Point origin = point_subtract(rect_centre(area), point_scale(size, cell / 2));

    bool is_long = cell * size.y * MOST_SHRINKING < inner.height;
    if (design->kit->y_up && (is_long || size.y > MOST_PICTURE_ROWS)) {
        cell = area.height / fminf(size.y, PICTURE_ROWS);
        origin = (Point){area.x, rect_bottom(area) - size.y * cell};
    }

    canvas_clip(canvas, &area);
    design_view_of(design->kit)->draw(canvas, design, design_frame(design, area, origin, cell));
    canvas_clip(canvas, NULL);
}
