/* The facts of a packed level, for LevelKit's `inspect`. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "game/level_facts.h"

bool level_inspect(Span packed, LevelFacts *facts, Error *error);
