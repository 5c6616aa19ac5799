/* The numbers of the `state` of tanks, in their order. docs/observations.md says what each means.
 * All are from -1 to 1, and whatever is absent is all zeros. A position runs from 0 to 1 across the
 * maze and down it.
 *
 * It is a StateHead; a StateTank for each seat, counting on from the observer's; a number for each
 * edge of the maze; and a StateShot for each projectile that the rules have room for. */
#pragma once

#include "base/plane.h"
#include "game/tanks/map.h"

typedef struct StateCrate {
    float weapon;
    Point position;
} StateCrate;

typedef struct StateFlag {
    Point position;
    Point home;
    float at_home;
    float carried;
} StateFlag;

typedef struct StateHead {
    float time;
    float decided;
    float trigger_held;
    float zone_closed;
    float wave;
    float enemies_left;
    Point hill;
    float hill_holder;
    float hill_time_left;
    StateFlag own_flag;
    StateFlag other_flag;
    StateCrate crates[MAX_CRATES];
} StateHead;

typedef struct StateTank {
    float alive;
    float side;
    float points;
    Point position;
    Point heading;
    float ammo;
    float weapon;
    float charges;
    float busy;
    float shield;
    float exposure;
    float has_flag;
    float kind;
    float armor;
} StateTank;

typedef struct StateShot {
    float side;
    float own;
    Point position;
    Point heading;
    float speed;
    float weapon;
    float fragment;
    float bounces_left;
    float age;
    float marked;
} StateShot;
