/* How a player runs, jumps and shoots. */
#pragma once

#include "game/platformer/state.h"

enum {
    WALK_SPEED = 4 * TILE_A_SECOND,
    RUN_SPEED = 8 * TILE_A_SECOND,
    JUMP_SPEED = 20 * TILE_A_SECOND,
    HIGH_JUMP_SPEED = 23 * TILE_A_SECOND,
    STOMP_BOUNCE_SPEED = 26 * TILE_A_SECOND,
    SPRING_SPEED = MAX_SPEED,

    SPEED_UP_TICKS = 8,
    LEDGE_TICKS = 10,
    WISH_TICKS = 15,
    CUT_GRAVITY = 3 * GRAVITY,
    CORNER_SLIP = TILE / 4,
    /* Feet that come down this far below a moving platform's top still land on it. */
    PLATFORM_GRACE = TILE / 4,
    /* The same for a hero whom a ceiling keeps from going up with it. */
    PINNED_GRACE = TILE,
};

/* One tick of a living hero. Returns whether its head struck something. */
bool hero_move(const Tick *tick, int seat, Buttons buttons);

/* Whether a press of jump on the next tick would start one. */
static inline bool hero_can_jump(const Hero *hero)
{
    return hero->grounded || hero->ledge_ticks > 1;
}

/* Off an enemy or a spring, which no button cuts short. */
void hero_bounce(Hero *hero, int speed);

/* Brings it to life at rest in that place, with all that it has won. */
void hero_place(Hero *hero, Vec position);
