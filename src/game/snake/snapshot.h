/* A state's hash, and its form as bytes. Stored replays depend on the fields of the hash. */
#pragma once

#include "game/snake/round.h"

Hash snake_hash(const SnakeStage *stage, const SnakeState *state);
void snake_write(const SnakeStage *stage, const SnakeState *state, Buffer *out);
void snake_read(const SnakeStage *stage, SnakeState *state, Reader *in);
