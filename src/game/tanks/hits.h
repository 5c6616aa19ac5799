/* How tanks are destroyed. Prediction leaves all of this out. */
#pragma once

#include "game/tanks/state.h"

/* Every projectile meets every tank that began the tick alive, so no seat gains from its number.
 * When two hit one tank, both are spent and the older gets the credit. */
void hits_resolve(Battle *battle);

/* Destroys those of the seats that still live, with nobody to blame but the zone. */
void hits_catch(Battle *battle, SeatSet caught);
