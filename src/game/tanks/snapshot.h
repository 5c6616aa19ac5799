/* A state of tanks as bytes and as a hash. Both go field by field over the live entries, so
 * neither depends on padding, word size or byte order. */
#pragma once

#include "game/tanks/round.h"

/* The fields and their order are part of the rules version: stored replays hold these hashes. */
Hash tanks_hash(const TanksStage *stage, const TanksState *state);

void tanks_write(const TanksStage *stage, const TanksState *state, Buffer *out);

/* Fails the reader on anything that play could not have led to and that a tick relies on. */
void tanks_read(const TanksStage *stage, TanksState *state, Reader *in);
