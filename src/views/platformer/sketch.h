/* Plain stand-ins for the art, for cells that are too small for it or too many. They are drawn in
 * the units of scenery.h. */
#pragma once

#include "design/design.h"
#include "views/platformer/scenery.h"

typedef struct Sketch {
    Canvas *canvas;
    const Design *design;
    const Palette *palette;
    Region cells;
    float pixel; /* the side of one */
} Sketch;

/* Its box. */
Rect sketch_rect_of(Piece piece);

/* The tiles, with turf and plants. */
void sketch_tiles(const Sketch *sketch);
/* One shape, at the piece's place. */
void sketch_piece(Canvas *canvas, Piece piece);
/* One colour for each cell, so that no level takes more than a rectangle a cell. */
void sketch_mosaic(const Sketch *sketch, bool with_pieces);
