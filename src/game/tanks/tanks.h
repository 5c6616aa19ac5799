/* Tanks in a maze, behind the game interface. Its stage is a TanksStage, its state a TanksState. */
#pragma once

#include "game/tanks/round.h"

extern const Game TANKS_GAME;
