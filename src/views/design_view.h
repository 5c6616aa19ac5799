/* How a game's levels look while they are edited, and in lists. */
#pragma once

#include "views/design_frame.h"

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

/* A picture for a list: all of the level, or the start of one that is too large for that. */
void design_draw_picture(Canvas *canvas, Rect area, const Design *design);
