/* Dust, sparks, rising scores and squashed mushes, with their sounds. Times are in seconds on the
 * view's clock. Zeroed, there are none. */
#pragma once

#include "client/draw/particles.h"
#include "client/sound/speaker.h"
#include "game/platformer/state.h"

enum {
    MAX_PRIZES = 24
};

/* Points that were just won. */
typedef struct Prize {
    Point position;
    int points;
    bool squashed; /* a mush lies flat under it */
    double born;
} Prize;

typedef struct Flourishes {
    Particles particles;
    Prize prizes[MAX_PRIZES];
    int next_prize;
} Flourishes;

/* `across` is how far across the view it happened; outside 0 to 1 it is not heard. */
void flourishes_react(Flourishes *flourishes, const Event *event, Speaker *speaker, float across,
                      double now);
void flourishes_kick_dust(Flourishes *flourishes, Point feet, float facing, double now);

void flourishes_draw(const Flourishes *flourishes, Canvas *canvas, double now);
