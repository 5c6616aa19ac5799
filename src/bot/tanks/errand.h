/* Where a bot wants to go: out of the zone, away from a menace, to a crate, or at its enemy. */
#pragma once

#include "bot/tanks/sight.h"

typedef struct Errand {
    Vec target;
    Fixed standoff; /* how near is near enough */
    bool rests;     /* once there, rather than face the target */
    bool urgent;    /* it may not rest on the way */
} Errand;

/* `enemy` may be NULL. `unwanted` has a bit for each kind of weapon that is not worth fetching. */
Errand errand_choose(const Sight *sight, const Tank *enemy, unsigned unwanted);

/* To a place far from a point, by a way that does not pass it. */
Errand errand_to_keep_from(const Sight *sight, Vec point);

Errand errand_to_stay(const Sight *sight);

/* What errand_choose always gives without crates or a zone. */
Errand errand_to_attack(const Tank *enemy);
