/* The walls, bricks and fences of a design, in the units of the rules. */
#pragma once

#include "views/design_view.h"
#include "views/tanks/picture.h"

/* Makes a maze of the edges of those kinds that the cells have. The border counts as a wall. */
void edges_build_maze(const Design *design, Region cells, unsigned kinds, Maze *maze);

/* They are drawn plainly where they are too small or too many for the game's own art. */
void edges_draw(Canvas *canvas, const ArenaTheme *theme, const Design *design, Region cells);
/* A dot at each inner post of the cells. */
void edges_draw_posts(Canvas *canvas, const ArenaTheme *theme, const Design *design, Region cells);

/* For the palette: one edge, a cell long and around the origin, with a bolder pattern. */
void edge_draw_sample(Canvas *canvas, const ArenaTheme *theme, EdgeKind kind);
