/* The built-in bots for the platformer. docs/platformer.md says how each plays. */
#pragma once

#include "bot/registry.h"

extern const Roster PLATFORMER_ROSTER;
