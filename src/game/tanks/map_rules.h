/* The rules that a map asks for. */
#pragma once

#include "game/tanks/map.h"

/* The rules of the preset that goes with a mode. */
Rules map_rules_of_mode(TankMode mode);

/* A map that changes the mode brings that mode's preset, and then its own defaults. One with
 * enemies is a mission, unless another mode is asked for. The options in `kept` stay as they are.
 */
void map_set_defaults(const TankMap *map, Rules *rules, OptionSet kept);
