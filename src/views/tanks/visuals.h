/* What the view of tanks remembers from tick to tick. */
#pragma once

#include "views/clock.h"
#include "views/tanks/crate_art.h"
#include "views/tanks/effects.h"
#include "views/tanks/ground_marks.h"
#include "views/tanks/trails.h"
#include "views/view.h"

typedef struct TankMotion {
    Pose before;
    Pose now;
    float tread_travel[2];
    float unmarked; /* travel since the last track mark */
    double recoils_until;
    double dry_until;
    int lives; /* as in its TankStatus; when that changes, this is another tank */
    double fresh_until;
    /* How far from its true pose it is drawn, after a correction from the network. */
    Point offset;
    float offset_degrees;
} TankMotion;

/* What a seat has lately picked up. */
typedef struct Find {
    WeaponKind weapon;
    double told_until;
} Find;

/* The kinds of enemy explain themselves one at a time. */
typedef struct Introductions {
    unsigned met; /* a bit for each kind */
    EnemyKind kind;
    double told_until;
} Introductions;

typedef struct TanksVisuals {
    ViewClock clock;
    TankMotion tanks[MAX_SEATS];
    Find finds[MAX_SEATS];
    Drops drops;
    Trails trails;
    GroundMarks ground;
    Effects effects;
    Introductions introductions;
} TanksVisuals;

/* These two are parts of the View, and `self` is a TanksVisuals. */
void tanks_visuals_start(void *self, const World *world);
void tanks_visuals_observe(void *self, const World *world, const EventList *events,
                           Speaker *speaker);

/* All but its weapon and its paint. */
TankLook tank_motion_look(const TankMotion *motion, float between, double now);
