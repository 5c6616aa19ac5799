#include "bot/tanks/sight.h"

Sight sight_from(const Senses *senses)
{
    const TanksStage *stage = senses->stage;
    const TanksState *state = senses->state;
    return (Sight){
        .stage = stage,
        .state = state,
        .maze = &stage->maze,
        .self = &state->tanks[senses->seat],
        .seat = senses->seat,
        .random = senses->random,
    };
}

const Tank *sight_nearest_enemy(const Sight *sight)
{
    const Tank *nearest = NULL;
    int64_t least = INT64_MAX;

    /* Counting on from its own seat keeps a tie from always falling on the lowest. */
    for (int offset = 1; offset < sight->stage->seat_count; offset++) {
        const Tank *tank = &sight->state->tanks[(sight->seat + offset) % sight->stage->seat_count];
        int64_t distance = vec_distance_squared(tank->pose.position, sight->self->pose.position);
        if (tank_alive(tank) && distance < least) {
            nearest = tank;
            least = distance;
        }
    }
    return nearest;
}
