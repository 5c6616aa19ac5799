/* The parts of the view that follow lines through the maze. Each fills in a part that is zeroed.
 * `spots` has the tank's own in every lane. */
#pragma once

#include "observation/tanks/grid_walk.h"
#include "observation/tanks/lookout.h"
#include "observation/tanks/view_layout.h"

void view_rays(const Lookout *lookout, const GridSpots *spots, float rays[RAY_COUNT]);

/* The walk starts at the tank, along its heading, among walls grown by a shell's radius. */
void view_line_of_fire(const Lookout *lookout, GridWalk walk, SeenLineOfFire *line);

/* The nearest shots, and the worst threat among them. */
void view_shots(const Lookout *lookout, const GridSpots *spots, SeenShots *shots, SeenPass *threat);
