/* Keeps the four nearest of the things that it is offered, nearest first. Of two that are as near,
 * the one with the lower index comes first. */
#pragma once

#include "base/geometry.h"

enum {
    NEAREST_ROOM = 4,
    NEAREST_INDICES = 512,
};

typedef struct Nearest {
    int count;                  /* offered */
    int64_t keys[NEAREST_ROOM]; /* a squared distance, with an index in its lowest bits */
} Nearest;

static inline Nearest nearest_none(void)
{
    return (Nearest){0, {INT64_MAX, INT64_MAX, INT64_MAX, INT64_MAX}};
}

/* Keeps the lesser key in that place, and returns the other. */
static inline int64_t nearest_sift(int64_t *place, int64_t key)
{
    int64_t held = *place;
    *place = key < held ? key : held;
    return key < held ? held : key;
}

static inline void nearest_offer(Nearest *nearest, int index, Vec from, Vec to)
{
    int64_t key = (vec_distance_squared(from, to) & -NEAREST_INDICES) | index;
    if (key < nearest->keys[3]) {
        key = nearest_sift(&nearest->keys[0], key);
        key = nearest_sift(&nearest->keys[1], key);
        nearest->keys[3] = nearest_sift(&nearest->keys[2], key);
    }
    nearest->count++;
}

static inline int nearest_index(const Nearest *nearest, int place)
{
    return (int)(nearest->keys[place] & (NEAREST_INDICES - 1));
}
