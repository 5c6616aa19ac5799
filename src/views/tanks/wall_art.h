/* Walls in their theme's style, breakable walls as they crack and fall, and fences. */
#pragma once

#include "game/tanks/map.h"
#include "views/tanks/picture.h"

/* What is left of the walls that have been broken. It lies under everything else. */
void walls_draw_rubble(const Picture *picture);
void walls_draw(const Picture *picture);

/* The same with no round: the walls of a maze, and one whole breakable wall or fence, which runs
 * along the x axis from the origin to the next post. */
void walls_draw_solid(Canvas *canvas, const ArenaTheme *theme, const Maze *maze);
void walls_draw_special(Canvas *canvas, const ArenaTheme *theme, EdgeKind kind);

/* A piece of a breakable wall or of a fence on a square of floor, for the guide. */
void walls_draw_icon(Canvas *canvas, Point centre, float radius, EdgeKind kind);
