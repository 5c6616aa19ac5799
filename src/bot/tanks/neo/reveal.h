/* The parts of Neo's mind as lines. */
#pragma once

#include "bot/tanks/commands.h"
#include "bot/tanks/neo/shots.h"
#include "bot/thoughts.h"

void reveal_hazards(Thoughts *thoughts, const Sight *sight, const Hazards *hazards);

/* Of a plan that begins after `move`. */
void reveal_escape(Thoughts *thoughts, const Sight *sight, Buttons move, CommandQueue plan);

/* The shot, and what it would leave of the quarry's lanes. */
void reveal_aim(Thoughts *thoughts, const Sight *sight, const Quarry *quarry, Aim aim);
