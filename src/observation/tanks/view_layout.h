/* The numbers of the `view` of tanks, in their order. docs/observations.md says what each means.
 * All are from -1 to 1, and whatever is absent is all zeros. Every Point is in the tank's frame. */
#pragma once

#include "game/tanks/rules.h"
#include "observation/tanks/frame.h"

enum {
    RAY_COUNT = 16,
    VIEW_SHOTS = LANES,
    VIEW_ENEMIES = 3,
    VIEW_MINES = 2,
};

typedef struct SeenPlace {
    float nearness;
    Point direction;
} SeenPlace;

typedef struct SeenWay {
    float nearness; /* of a quarter of its length */
    Point next;     /* the directions of its next two cells */
    Point after;
} SeenWay;

typedef struct SeenSelf {
    float alive;
    float ammo;
    float trigger_held;
    Point east;
    float time;
    float decided;
} SeenSelf;

/* What a shell would meet if it were fired now, and all tanks stood still. */
typedef struct SeenLineOfFire {
    float wall;
    float breakable;
    float enemy;
    float self;
    float ally;
} SeenLineOfFire;

/* A shot's closest approach to the tank, if that stands still. */
typedef struct SeenPass {
    float danger;
    float soon;
    Point offset;
    Point heading;
} SeenPass;

/* Each row has a column for each shot, nearest first. */
typedef struct SeenShots {
    float nearness[VIEW_SHOTS];
    float ahead[VIEW_SHOTS];
    float left[VIEW_SHOTS];
    float heading_ahead[VIEW_SHOTS];
    float heading_left[VIEW_SHOTS];
    float speed[VIEW_SHOTS];
    float danger[VIEW_SHOTS];
    float soon[VIEW_SHOTS];
    float own[VIEW_SHOTS];
    float special[VIEW_SHOTS];
} SeenShots;

typedef struct SeenTank {
    SeenPlace place;
    Point heading;
    float facing;
    float in_sight;
    float ammo;
    float weapon;
    float busy;
    float shield;
    float armor;
    float has_flag;
} SeenTank;

typedef struct SeenGear {
    float weapons[CRATED_WEAPONS_END - FIRST_CRATED_WEAPON - 1]; /* all but the shield */
    float charges;
    float busy;
    float shield;
} SeenGear;

typedef struct SeenCrate {
    SeenPlace place;
    SeenWay way;
    float weapon;
} SeenCrate;

typedef struct SeenMine {
    SeenPlace place;
    float tripped;
} SeenMine;

typedef struct SeenZone {
    float closed;
    float margin;
    float exposure;
    SeenWay way;
} SeenZone;

typedef struct SeenFlag {
    SeenPlace place;
    float at_home;
    float carried;
} SeenFlag;

typedef struct SeenHill {
    SeenPlace place;
    float holder;
    float time_left;
} SeenHill;

typedef struct SeenMode {
    float points;
    float rival_points;
    float enemies_left;
    float has_flag;
    SeenWay way;
    SeenFlag own_flag;
    SeenFlag other_flag;
    SeenHill hill;
} SeenMode;

/* A classic duel uses nothing after the first enemy. */
typedef struct TanksView {
    SeenSelf self;
    float rays[RAY_COUNT];
    SeenLineOfFire line_of_fire;
    SeenPass threat;
    SeenShots shots;
    SeenWay way_to_enemy;
    SeenTank enemies[VIEW_ENEMIES];
    SeenTank ally;
    SeenGear gear;
    SeenCrate crate;
    SeenMine mines[VIEW_MINES];
    SeenZone zone;
    SeenMode mode;
} TanksView;

enum {
    TANKS_VIEW_LENGTH = sizeof(TanksView) / sizeof(float)
};

static inline SeenPlace seen_place(Point offset)
{
    float distance = point_length(offset);
    return (SeenPlace){nearness_of(distance),
                       point_scale(offset, 1 / length_to_divide_by(distance))};
}
