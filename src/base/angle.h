/* Headings in whole degrees, 0 to 359, counter-clockwise on a screen whose y grows downward. */
#pragma once

#include "base/geometry.h"

typedef int32_t Angle;

enum {
    QUARTER_TURN = 90,
    HALF_TURN = 180,
    FULL_TURN = 360
};

static inline Angle angle_add(Angle angle, int degrees)
{
    Angle sum = angle + degrees;
    return sum >= 0 && sum < FULL_TURN ? sum : int_wrap(sum, FULL_TURN);
}

/* The shorter turn between two headings: -179 to 180, positive to the left. */
static inline int angle_turn(Angle from, Angle to)
{
    int turn = int_wrap(to - from, FULL_TURN);
    return turn > HALF_TURN ? turn - FULL_TURN : turn;
}

/* It runs a quarter past the full turn, so that it holds every cosine as well. */
extern const Fixed SINE[FULL_TURN + QUARTER_TURN];

/* The unit vector (cos, -sin). */
static inline Vec angle_direction(Angle angle)
{
    return (Vec){SINE[angle + QUARTER_TURN], -SINE[angle]};
}

/* The heading nearest to a vector's. */
Angle angle_of(Vec v);

static inline Angle angle_toward(Vec from, Vec to)
{
    return angle_of(vec_subtract(to, from));
}

/* The heading with its x part, its y part or both reversed. */
Angle angle_mirror(Angle angle, bool mirror_x, bool mirror_y);
