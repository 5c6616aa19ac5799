/* The platformer, as the rest of the program sees it. */
#pragma once

#include "game/game.h"

extern const Game PLATFORMER_GAME;
