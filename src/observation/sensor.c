#include "observation/sensor.h"

#include <string.h>

enum {
    MIN_VIEW = 3
};

static const char *const KIND_NAMES[OBSERVATION_KINDS] = {"view", "state", "picture"};

static const ObservationMethod *find_method(const ObservationKit *kit, const char *name,
                                            Error *error)
{
    error_set(error, "unknown observation \"%.40s\"; the observations are: ", name);
    for (int kind = 0; kind < OBSERVATION_KINDS; kind++) {
        if (strcmp(name, KIND_NAMES[kind]) == 0) {
            return &kit->methods[kind];
        }
        error_list(error, kind, KIND_NAMES[kind]);
    }
    return NULL;
}

static bool check_view(const ObservationKit *kit, int view, Error *error)
{
    if (kit->max_view == 0) {
        return error_set(error, "%s has no grid around the player, so it takes no view",
                         kit->game->name);
    }
    return (view >= MIN_VIEW && view <= kit->max_view && view % 2 == 1) ||
           error_set(error, "view must be an odd number from %d to %d, not %d", MIN_VIEW,
                     kit->max_view, view);
}

bool sensor_choose(const RoundSetup *setup, const World *world, const char *kind, int view,
                   Sensor *sensor, Error *error)
{
    const ObservationKit *kit = observation_kit_of(world->game);
    const ObservationMethod *method = find_method(kit, kind, error);
    if (!method || (view != 0 && !check_view(kit, view, error))) {
        return false;
    }

    ObservationFormat format = method->format(setup, world->stage, view ? view : kit->usual_view);
    *sensor = (Sensor){kit, method, format, observation_size(&format)};
    return true;
}
