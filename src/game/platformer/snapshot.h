/* A state's hash, and its form as bytes. Stored replays depend on the fields of the hash. */
#pragma once

#include "game/platformer/round.h"

Hash platformer_hash(const PlatformerStage *stage, const PlatformerState *state);
void platformer_write(const PlatformerStage *stage, const PlatformerState *state, Buffer *out);
void platformer_read(const PlatformerStage *stage, PlatformerState *state, Reader *in);
