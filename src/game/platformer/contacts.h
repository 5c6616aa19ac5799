/* What happens when things touch. The entities are kept in order of x, and none is wider than a
 * tile, so each is tested only against its near neighbours in the list. */
#pragma once

#include "game/platformer/state.h"

/* Call after everything has moved. `feet` holds each hero's y from before that. */
void contacts_resolve(const Tick *tick, const int feet[MAX_HEROES]);
