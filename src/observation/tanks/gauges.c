#include "observation/tanks/gauges.h"

#include "game/tanks/missions.h"
#include "game/tanks/modes.h"
#include "game/tanks/shields.h"
#include "game/tanks/waves.h"
#include "game/tanks/weapons.h"
#include "game/tanks/zone.h"

enum {
    FULL_ARMOR = 4
};

float gauge_charges(const Tank *tank)
{
    return share_of(tank->charges, WEAPONS[tank->weapon].charges);
}

float gauge_busy(const TanksState *state, int seat)
{
    return share_of(state->tanks[seat].busy_ticks + state->mode.seats[seat].aim_ticks,
                    TICKS_PER_SECOND);
}

float gauge_shield(const Tank *tank)
{
    return share_of(tank->shield_ticks, SHIELD_TICKS);
}

float gauge_armor(const TanksState *state, int seat)
{
    return share_of(state->mode.seats[seat].armor, FULL_ARMOR);
}

float gauge_exposure(const Tank *tank)
{
    return share_of(tank->zone_ticks, ZONE_GRACE_TICKS);
}

float gauge_points(const TanksStage *stage, const TanksState *state, int seat)
{
    return share_of(state->mode.points[stage->sides[seat]],
                    mode_points_to_win(stage) * stage_mode(stage)->point_size);
}

float gauge_enemies_left(const TanksStage *stage, const TanksState *state)
{
    if (stage->rules.mode == MODE_WAVES) {
        return share_of(waves_enemies_left(stage, state), MAX_WAVE_SIZE);
    }
    bool is_mission = stage->rules.mode == MODE_MISSION;
    return is_mission ? share_of(mission_enemies_left(stage, state), MAX_MAP_ENEMIES) : 0;
}

float gauge_hill_holder(const TanksStage *stage, const TanksState *state, int seat)
{
    if (state->mode.hill_holder == NO_SIDE) {
        return 0;
    }
    return state->mode.hill_holder == stage->sides[seat] ? 1 : -1;
}
