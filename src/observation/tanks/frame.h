/* A tank's own frame, in which x is ahead and y is to its left. Lengths are in units. */
#pragma once

#include "game/tanks/hull.h"
#include "observation/tanks/lanes.h"

static inline float units_of(Fixed length)
{
    return (float)length * (1.0f / FIXED_ONE);
}

static inline Floats units_of_each(Ints lengths)
{
    return floats_from(lengths) * (1.0f / FIXED_ONE);
}

static inline Point point_in_units(Vec v)
{
    return (Point){units_of(v.x), units_of(v.y)};
}

static inline Point point_between(Vec from, Vec to)
{
    return point_in_units(vec_subtract(to, from));
}

static inline Point heading_direction(Angle heading)
{
    return point_in_units(angle_direction(heading));
}

/* How far `v` goes along a unit vector of the world, and how far to its left. */
static inline Point frame_turn(Point forward, Point v)
{
    return (Point){v.x * forward.x + v.y * forward.y, v.x * forward.y - v.y * forward.x};
}

static inline Points frame_turn_each(Points forward, Points v)
{
    return (Points){v.x * forward.x + v.y * forward.y, v.x * forward.y - v.y * forward.x};
}

/* A heading as a unit vector in the frame of another. */
static inline Point frame_heading(Angle own, Angle heading)
{
    Angle turn = heading - own + (heading < own ? FULL_TURN : 0);
    return (Point){units_of(SINE[turn + QUARTER_TURN]), units_of(SINE[turn])};
}

/* 1 at no distance and a half at one cell. It never reaches 0, which stands for nothing there. */
static inline float nearness_of(float distance)
{
    return CELL_SIZE / (CELL_SIZE + distance);
}

static inline Floats nearness_of_each(Floats distances)
{
    return (float)CELL_SIZE / ((float)CELL_SIZE + distances);
}

/* What the length of a vector is raised by before dividing by it. Then no part of the result is
 * rounded past 1, and a vector of no length stays zero. */
static inline float length_to_divide_by(float length)
{
    return length * 1.000001f + 1e-6f;
}

static inline Point point_direction(Point v)
{
    return point_scale(v, 1 / length_to_divide_by(point_length(v)));
}

static inline float one_if(bool holds)
{
    return holds ? 1 : 0;
}

/* part / whole, from -1 to 1; 0 if there is no whole. */
static inline float share_of(int part, int whole)
{
    return whole > 0 ? (float)int_clamp(part, -whole, whole) / (float)whole : 0;
}
