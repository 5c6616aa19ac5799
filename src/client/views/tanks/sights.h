/* What goes with a tank and shows what it is about to do: aim lines, spinning and warming up, the
 * link to a missile, and the shield. */
#pragma once

#include "client/views/tanks/picture.h"

typedef struct Stretch {
    Point from;
    Point to;
} Stretch;

/* From the muzzle of a tank to the border of the maze, through all walls. */
Stretch sight_ray_line(const Maze *maze, Point tank, float radians);

/* It has square ends, so that it stops at the border. */
void stretch_draw(Canvas *canvas, Stretch stretch, float width, Color color);

/* The missile that a tank is steering, or NULL. */
const Projectile *steered_missile(const TanksState *state, int seat);

void sight_draw_laser(const Picture *picture, int seat);
void sight_draw_gatling(const Picture *picture, int seat);
void sight_draw_remote(const Picture *picture, int seat);
void sight_draw_ray(const Picture *picture, int seat);

/* Draws nothing unless it is up. */
void sight_draw_shield(const Picture *picture, int seat);
