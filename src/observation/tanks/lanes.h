/* Four numbers at once, in the vector extension of gcc and clang. It needs no more than the vector
 * unit that every 64-bit processor has. A comparison gives a mask: -1 where it holds, else 0. */
#pragma once

#include "base/plane.h"

enum {
    LANES = 4
};

typedef float Floats __attribute__((vector_size(LANES * sizeof(float))));
typedef int32_t Ints __attribute__((vector_size(LANES * sizeof(int32_t))));

typedef struct Points {
    Floats x;
    Floats y;
} Points;

static inline Floats floats_all(float value)
{
    return (Floats){value, value, value, value};
}

static inline Ints ints_all(int32_t value)
{
    return (Ints){value, value, value, value};
}

static inline Points points_all(Point point)
{
    return (Points){floats_all(point.x), floats_all(point.y)};
}

static inline Floats floats_from(Ints values)
{
    return __builtin_convertvector(values, Floats);
}

/* Rounds toward zero. */
static inline Ints ints_from(Floats values)
{
    return __builtin_convertvector(values, Ints);
}

/* Zero outside the mask. */
static inline Floats floats_where(Ints mask, Floats values)
{
    return (Floats)(mask & (Ints)values);
}

static inline Floats floats_choose(Ints mask, Floats chosen, Floats otherwise)
{
    return (Floats)((mask & (Ints)chosen) | (~mask & (Ints)otherwise));
}

static inline Floats floats_abs(Floats values)
{
    return (Floats)((Ints)values & INT32_MAX);
}

/* Compilers make one instruction of each of these three loops. */
static inline Floats floats_min(Floats a, Floats b)
{
    Floats least;
    for (int i = 0; i < LANES; i++) {
        least[i] = a[i] < b[i] ? a[i] : b[i];
    }
    return least;
}

static inline Floats floats_max(Floats a, Floats b)
{
    Floats most;
    for (int i = 0; i < LANES; i++) {
        most[i] = a[i] > b[i] ? a[i] : b[i];
    }
    return most;
}

static inline Floats floats_sqrt(Floats squares)
{
    Floats roots;
    for (int i = 0; i < LANES; i++) {
        roots[i] = sqrtf(squares[i]);
    }
    return roots;
}

static inline float floats_least(Floats values)
{
    Floats pairs = floats_min(values, (Floats){values[2], values[3], values[0], values[1]});
    return pairs[0] < pairs[1] ? pairs[0] : pairs[1];
}

static inline void floats_store(float out[LANES], Floats values)
{
    __builtin_memcpy(out, &values, sizeof values);
}

static inline Floats floats_load(const float values[LANES])
{
    Floats loaded;
    __builtin_memcpy(&loaded, values, sizeof loaded);
    return loaded;
}

static inline Floats points_length(Points v)
{
    return floats_sqrt(v.x * v.x + v.y * v.y);
}

static inline Points points_advance(Points from, Points direction, Floats length)
{
    return (Points){from.x + direction.x * length, from.y + direction.y * length};
}

static inline Points points_choose(Ints mask, Points chosen, Points otherwise)
{
    return (Points){floats_choose(mask, chosen.x, otherwise.x),
                    floats_choose(mask, chosen.y, otherwise.y)};
}

static inline Point points_lane(const Points *points, int lane)
{
    return (Point){points->x[lane], points->y[lane]};
}
