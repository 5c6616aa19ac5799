/* Observations of a game whose kit has no cache, checked for what holds of every one. */
#pragma once

#include "observation/sensor.h"

/* It owns its bytes until observed_free. */
typedef struct Observed {
    ObservationFormat format;
    size_t size;
    uint8_t *bytes;
} Observed;

/* Fails unless every byte is written and within bounds, nothing around them is, and a world that
 * is restored from a snapshot of this one gives the same. */
Observed observed_from(const World *world, const char *kind, int view, int seat);
void observed_free(Observed *observed);

/* Whether two worlds show a seat the same, in every kind and in the widest view. */
bool worlds_look_alike(const World *world, const World *other, int seat);

/* Of an observation with three axes. */
static inline int observed_at(const Observed *observed, int first, int second, int third)
{
    const int *shape = observed->format.shape;
    return observed->bytes[(first * shape[1] + second) * shape[2] + third];
}

static inline int observed_color(const Observed *picture, int x, int y)
{
    return observed_at(picture, y, x, 0) << 16 | observed_at(picture, y, x, 1) << 8 |
           observed_at(picture, y, x, 2);
}
