/* The bots that play snake. docs/snake-bots.md says how each plays. */
#pragma once

#include "bot/registry.h"

extern const Bot SNAKE_RANDOM_BOT;
extern const Bot SNAKE_CADET_BOT;
extern const Bot SNAKE_NEO_BOT;

extern const Roster SNAKE_ROSTER;
