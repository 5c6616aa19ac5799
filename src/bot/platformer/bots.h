/* The built-in bots for the platformer. docs/solver.md says how each plays. */
#pragma once

#include "bot/registry.h"

extern const Bot PLATFORMER_NEO_BOT;

extern const Roster PLATFORMER_ROSTER;
