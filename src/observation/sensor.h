/* One way to observe the rounds of one match, as somebody has asked for it. */
#pragma once

#include "game/world.h"
#include "observation/kit.h"

typedef struct Sensor {
    const ObservationKit *kit;
    const ObservationMethod *method;
    ObservationFormat format;
    size_t size; /* of one observation, in bytes */
} Sensor;

/* `kind` is "view", "state" or "picture". A `view` of 0 is the usual one. The world has been
 * started from the setup. */
bool sensor_choose(const RoundSetup *setup, const World *world, const char *kind, int view,
                   Sensor *sensor, Error *error);

/* `cache` has the kit's size. Call it before the first observation of each round. */
static inline void sensor_begin_round(const Sensor *sensor, const World *world, void *cache)
{
    if (sensor->kit->begin_round) {
        sensor->kit->begin_round(world->stage, cache);
    }
}

static inline void sensor_observe(const Sensor *sensor, const World *world, int seat, void *cache,
                                  void *out)
{
    sensor->method->observe(&(Viewpoint){world->stage, world->state, seat, &sensor->format, cache},
                            out);
}
