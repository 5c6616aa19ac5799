/* Dust, sparks, rising scores and squashed mushes, with their sounds. Times are in seconds on the
 * view's clock. Zeroed, there are none. */
#pragma once

#include "game/platformer/state.h"
#include "game/world.h"
#include "media/particles.h"
#include "media/speaker.h"

enum {
    MAX_PRIZES = 24,
    MAX_RECOILS = 8,
};

/* Points that were just won. */
typedef struct Prize {
    Point position;
    int points;
    bool squashed; /* a mush lies flat under it */
    double born;
} Prize;

/* A spring that has just thrown someone. */
typedef struct Recoil {
    Vec middle;
    double ends;
} Recoil;

typedef struct PlatformerEffects {
    Particles particles;
    Prize prizes[MAX_PRIZES];
    int next_prize;
    Recoil recoils[MAX_RECOILS];
    int next_recoil;
} PlatformerEffects;

/* What happens outside the view is not heard. */
void platformer_effects_react(PlatformerEffects *effects, const Event *event, const World *world,
                              Speaker *speaker, double now);
void platformer_effects_kick_dust(PlatformerEffects *effects, Point feet, float facing, double now);

/* From 1, just as that spring throws someone, to 0. */
float platformer_effects_recoil(const PlatformerEffects *effects, const Entity *spring, double now);

void platformer_effects_draw(const PlatformerEffects *effects, Canvas *canvas, double now);
