/* What a player can see of a round, for traces and external bots. docs/bots.md shows the result. */
#pragma once

#include "game/snake/state.h"

void snake_describe_stage(const SnakeStage *stage, const FieldVisitor *fields);
void snake_describe_state(const SnakeStage *stage, const SnakeState *state,
                          const FieldVisitor *fields);
