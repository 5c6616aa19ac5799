/* How a game's levels look while they are edited, and in lists. */
#pragma once

#include "design/kit.h"
#include "media/label.h"

/* Where a design is on the screen. */
typedef struct DesignFrame {
    Point origin;   /* of the level's top left corner */
    float cell;     /* the side of one */
    Region visible; /* the cells that can be seen, within the level */
    bool editing;   /* so it also shows what players do not see, such as a platform's track */
} DesignFrame;

typedef struct DesignView {
    const DesignKit *kit;
    /* The side of a cell that is good to draw in, and the least at which a frame is still quick. */
    float usual_cell;
    float least_cell;
    /* The level with its ground, on whatever is behind it. The caller has clipped the canvas. Its
     * cost depends on the visible cells alone. */
    void (*draw)(Canvas *canvas, const Design *design, DesignFrame frame);
    /* What an entry of the palette paints in that design, to fit a square. */
    void (*draw_entry)(Canvas *canvas, Rect square, const Design *design, const PaletteEntry *entry,
                       int variant);
} DesignView;

const DesignView *design_view_of(const DesignKit *kit);

/* The frame that has the level's top left corner at `origin`, as it is seen within `area`. */
DesignFrame design_frame(const Design *design, Rect area, Point origin, float cell);
/* From DESIGN_UNITs to the screen, and back. */
Point design_frame_point(DesignFrame frame, const Design *design, Vec place);
Vec design_frame_place(DesignFrame frame, const Design *design, Point point);
Rect design_frame_rect(DesignFrame frame, const Design *design, Region cells);

/* A picture for a list: all of the level, or the start of one that is too large for that. */
void design_draw_picture(Canvas *canvas, Rect area, const Design *design);
