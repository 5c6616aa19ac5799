/* What a player can see of a round, for traces and external bots. docs/bots.md shows the result. */
#pragma once

#include "game/fields.h"
#include "game/platformer/state.h"

void platformer_describe_stage(const PlatformerStage *stage, const FieldVisitor *fields);
void platformer_describe_state(const PlatformerStage *stage, const PlatformerState *state,
                               const FieldVisitor *fields);
