/* Where the snakes start: in lanes along two opposite walls, facing each other. */
#pragma once

#include "game/snake/state.h"

/* Places a snake for every seat that is not absent. The board must be empty. */
void spawn_snakes(const SnakeStage *stage, SnakeState *state);
