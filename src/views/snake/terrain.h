/* What the snakes move on: the ground, the marks that crashes leave in it, and the wall around it.
 * All that lies on the ground is thin and close to its colour, so that none of it passes for food
 * or a body. */
#pragma once

#include "media/canvas.h"
#include "views/snake/path.h"

static const float WALL_THICKNESS = 8;

typedef struct Terrain {
    Color floor;
    Color check;
    Color detail;
    Color wall;
    /* One piece of decoration, around the origin and within a cell of it. */
    void (*decorate)(Canvas *canvas, Color color, float variation);
} Terrain;

typedef struct PaceLook {
    int rises;   /* of the pace: in the whole round, */
    int risen;   /* and so far */
    float flash; /* 0 to 1 */
} PaceLook;

/* The turn that stands a drawing upright on the screen, even where the board is turned. */
static inline float upright_radians(const Canvas *canvas)
{
    return -atan2f(canvas->transform.axis.y, canvas->transform.axis.x);
}

/* The same seed gives the same ground and decoration. */
const Terrain *terrain_choose(const SnakeStage *stage, uint64_t seed);
/* In high contrast every round has one plain ground. */
const Terrain *terrain_on(const Canvas *canvas, const Terrain *terrain);
void terrain_draw(Canvas *canvas, const Terrain *terrain, Grid grid, uint64_t seed);
void terrain_draw_wall(Canvas *canvas, const Terrain *terrain, Grid grid, PaceLook look);

/* A skid that ends in cracks at `contact`. `paint` is the snake's. */
void terrain_draw_scar(Canvas *canvas, Point contact, float heading, Color paint);
