/* Whom Neo is after, and where it wants to be. */
#pragma once

#include "bot/tanks/errand.h"
#include "bot/tanks/neo/hazards.h"
#include "bot/tanks/neo/reload.h"

/* The enemy that is nearest by path, or NO_SEAT. It favours the one that it had. */
int mission_target(const Sight *sight, const Hazards *hazards, int earlier);

/* `target` may be NO_SEAT. */
Errand mission_errand(const Sight *sight, const Hazards *hazards, const Reloads *reloads,
                      int target);
