/* Shells in flight, each with a tail that bends where it bounced. Zeroed, there are none. */
#pragma once

#include "client/draw/canvas.h"
#include "game/tanks/round.h"

enum {
    TRAIL_CORNERS = 2
};

typedef struct Trail {
    Projectile shell;
    Point before;                 /* where it was a tick earlier */
    Point corners[TRAIL_CORNERS]; /* where it last bounced or was fired, newest first */
} Trail;

typedef struct Trails {
    int count;
    Trail items[MAX_PROJECTILES];
} Trails;

/* Call once a tick. */
void trails_follow(Trails *trails, const TanksState *state);

void trails_draw(const Trails *trails, Canvas *canvas, const TankRules *rules, float between);
