/* Finding a shot. Turns are in degrees from the tank's heading, positive to the left, and are
 * always ones that the walls leave room for. */
#pragma once

#include "bot/tanks/commands.h"
#include "bot/tanks/sight.h"

/* Finds the turn that points straight at the target, if the line to it is clear. */
bool aim_straight(const Sight *sight, Pose target, int *turn);

/* Finds the smallest turn after which a shell would cross the target, off any number of walls,
 * before it came back to the shooter. */
bool aim_bank(const Sight *sight, Pose target, int *turn);

/* Turn, then fire. */
CommandQueue aim_commands(int turn);
