/* How each weapon looks and sounds: one row for each row of the game's table. */
#pragma once

#include "client/draw/sketch.h"
#include "client/views/tanks/picture.h"
#include "client/views/tanks/reaction.h"

typedef struct Tail {
    float ticks; /* of flight that it covers; 0 for no tail */
    float width;
    bool beam; /* it is the weapon itself, so it is bright, and fades when that has gone */
} Tail;

/* The sketches point along the x axis. */
typedef struct WeaponLook {
    Color hue;
    const char *tip;   /* how to use it, in a few words */
    const char *deed;  /* a kill is "A <deed> B */
    const char *means; /* <means>" */

    Sketch icon; /* within ICON_REACH of the origin, on a plate of the hue */
    Sketch gun;  /* around the centre of the tank */
    Sketch shot; /* in radii of the projectile */
    Tail tail;
    bool smokes;   /* its projectile leaves smoke, in the colour of whom it chases */
    bool grounded; /* its projectile lies under the tanks, and leaves the barrel with no recoil */

    Reaction fired;
    Sound charging; /* if it spins or warms up */

    /* Both may be NULL. The first draws a projectile in place of its plain sketch, and the second
     * whatever goes with a tank that holds the weapon. */
    void (*draw_shot)(const Picture *picture, ShotLook shot);
    void (*draw_sight)(const Picture *picture, int seat);
} WeaponLook;

enum {
    ICON_REACH = 10
};

extern const WeaponLook ARSENAL[WEAPON_COUNT];
