/* The drawings of the heroes and the entities. Each is drawn around the origin, which is the middle
 * of the bottom of its box. */
#pragma once

#include "game/teams.h"
#include "views/platformer/scenery.h"

typedef struct HeroLook {
    int seat;
    int powers;
    float facing;  /* from -1, left, to 1 */
    float stride;  /* radians through a step */
    float pace;    /* from 0, standing, to 1, running */
    float stretch; /* taller and thinner above 0, squashed below */
    bool airborne;
    bool blinking;
    bool dazed;
    SeatColors colors;
} HeroLook;

void sprite_hero(Canvas *canvas, HeroLook look);

typedef struct EntityLook {
    const Entity *entity;
    float seconds; /* its own time */
    bool lit;      /* a savepoint that has been reached */
    SeatColors colors;
    float recoil; /* of a spring: from 1, just as it throws someone, to 0 */
} EntityLook;

void sprite_entity(Canvas *canvas, EntityLook look);

/* These two are at the placement's own place, and not around the origin. */
void sprite_placement(Canvas *canvas, EntityPlacement placement, float seconds);
/* The dotted way that it goes, if it is on a track. */
void sprite_track(Canvas *canvas, EntityPlacement placement);

/* These are around their middles. */
void sprite_heart(Canvas *canvas, Point centre, float size, Color color);
void sprite_power(Canvas *canvas, Point centre, float size, int powers);
