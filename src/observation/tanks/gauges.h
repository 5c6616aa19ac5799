/* The counts and timers that both the view and the full state show, each from -1 to 1. */
#pragma once

#include "game/tanks/state.h"
#include "observation/tanks/frame.h"

/* The part of the time limit that has passed; 0 if there is none. */
static inline float gauge_time(const TanksStage *stage, const TanksState *state)
{
    return share_of(state->tick, stage->rules.limit_ticks);
}

static inline float gauge_ammo(const TanksStage *stage, const Tank *tank)
{
    return (float)tank->ammo / (float)stage->rules.shells;
}

/* Its number, in tenths. */
static inline float gauge_weapon(WeaponKind weapon)
{
    return (float)weapon / (WEAPON_COUNT - 1);
}

float gauge_charges(const Tank *tank);
/* How long its weapon has been going, or an enemy has aimed, in seconds. */
float gauge_busy(const TanksState *state, int seat);
float gauge_shield(const Tank *tank);
float gauge_armor(const TanksState *state, int seat);
float gauge_exposure(const Tank *tank);
/* The part of what wins that the seat's side has. */
float gauge_points(const TanksStage *stage, const TanksState *state, int seat);
float gauge_enemies_left(const TanksStage *stage, const TanksState *state);
/* 1 if the seat's side is alone on the hill, and -1 if another is. */
float gauge_hill_holder(const TanksStage *stage, const TanksState *state, int seat);
