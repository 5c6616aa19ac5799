/* The drawings of tanks, all in the units of the rules. */
#pragma once

#include "client/draw/canvas.h"
#include "game/tanks/hull.h"

static inline Point point_from_vec(Vec v)
{
    return (Point){(float)v.x / FIXED_ONE, (float)v.y / FIXED_ONE};
}

/* Headings run counter-clockwise, and the canvas turns clockwise. */
static inline float radians_from_degrees(float degrees)
{
    return -degrees * TAU / FULL_TURN;
}

typedef struct TankLook {
    Point position;
    float radians;
    float tread_travel[2]; /* how far the left and the right track have run */
    float recoil;          /* 0 to 1 */
} TankLook;

void art_floor(Canvas *canvas, const Maze *maze);
void art_walls(Canvas *canvas, const Maze *maze);
/* Each seat has its own mark on the turret as well as its own colour. */
void art_tank(Canvas *canvas, TankLook look, int seat);
void art_scorch(Canvas *canvas, Point position, float radians);
void art_shell(Canvas *canvas, Point position, int seat);
