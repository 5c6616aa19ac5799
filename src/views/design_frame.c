#include "views/design_frame.h"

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
