/* The pieces of a map as the editor shows them: around the origin, in the units of the rules. */
#pragma once

#include "design/tanks/pieces.h"
#include "views/tanks/picture.h"

/* `radians` turns a tank or an enemy. */
void piece_draw(Canvas *canvas, const ArenaTheme *theme, Piece piece, float radians);
/* For the palette, in units of the screen. */
void piece_draw_sample(Canvas *canvas, Rect square, Piece piece);
/* A plain shape in its colour, for a map that is too small for more. */
void piece_draw_dot(Canvas *canvas, const ArenaTheme *theme, Piece piece);
Color piece_color(Piece piece);
