/* What traces and external bots are told about a round of tanks. See docs/bots.md. */
#pragma once

#include "game/tanks/round.h"

void tanks_describe_stage(const TanksStage *stage, const FieldVisitor *fields);
void tanks_describe_state(const TanksStage *stage, const TanksState *state,
                          const FieldVisitor *fields);
