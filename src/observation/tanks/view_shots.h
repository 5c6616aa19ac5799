/* The part of the view that shows the nearest shots, and how closely they will pass the tank. */
#pragma once

#include "observation/tanks/lookout.h"

/* Both are zeroed already. */
void view_shots(const Lookout *lookout, const Surroundings *around, SeenShots *seen,
                SeenPass *threat);
