/* Tanks' levels: the missions of assets/missions/, numbered from 1, and after them the maps of
 * assets/maps/. */
#pragma once

#include "game/levels.h"
#include "game/tanks/map.h"

extern const LevelKit TANKS_LEVELS;

/* `mission` counts from 1, and so does `number`, as the option `map` does. */
void built_in_mission(int mission, TankMap *map);
void built_in_map(int number, TankMap *map);

/* Whether its title and its hint are those of a built-in map of its size. */
bool built_in_has_words_of(const TankMap *map);
