/* How each weapon looks and sounds: one row for each row of the game's table. */
#pragma once

#include "media/sketch.h"
#include "views/common/deeds.h"
#include "views/tanks/picture.h"
#include "views/tanks/reaction.h"

typedef struct Tail {
    float ticks; /* of flight that it covers; 0 for no tail */
    float width;
    bool beam; /* it is the weapon itself, so it is bright, and fades when that has gone */
} Tail;

/* The sketches point along the x axis. */
typedef struct WeaponLook {
    Color hue;
    const char *tip; /* a message: how to use it, in a few words */
    Deed kill;

    Sketch icon; /* within ICON_REACH of the origin, on a plate of the hue */
    Sketch gun;  /* around the centre of the tank */
    Sketch shot; /* in radii of the projectile */
    Tail tail;
    bool smokes;   /* its projectile leaves smoke, in the colour of whom it chases */
    bool grounded; /* its projectile lies under the tanks, and leaves the barrel with no recoil */

    Reaction fired;
    const Sound *charging; /* if it spins or warms up */
} WeaponLook;

enum {
    ICON_REACH = 10
};

extern const WeaponLook WEAPON_LOOKS[WEAPON_COUNT];
