/* What goes with a tank and shows what it is about to do: aim lines, spinning and warming up, the
 * link to a missile, and the shield. */
#pragma once

#include "views/tanks/picture.h"

typedef struct Beam {
    Point from;
    Point to;
} Beam;

/* From the muzzle of a tank to the border of the maze, through all walls. */
Beam sight_ray_line(const Maze *maze, Point tank, float radians);

/* It has square ends, so that it stops at the border. */
void beam_draw(Canvas *canvas, Beam beam, float width, Color color);

/* The missile that a tank is steering, or NULL. */
const Projectile *steered_missile(const TanksState *state, int seat);

/* Whatever goes with the weapon that the tank holds. */
void sight_draw(const Picture *picture, int seat);

/* Draws nothing unless an enemy is about to fire. */
void sight_draw_aiming(const Picture *picture, int seat);

/* Draws nothing unless it is up. */
void sight_draw_shield(const Picture *picture, int seat);

/* A shell that is struck out, by a tank that has just tried to fire with none left. */
void sight_draw_empty(const Picture *picture, int seat);
