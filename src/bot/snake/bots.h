/* The built-in bots for snake. docs/snake.md says how each plays. */
#pragma once

#include "bot/registry.h"

extern const Roster SNAKE_ROSTER;
