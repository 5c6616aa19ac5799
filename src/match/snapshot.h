/* A match in the middle of play, as bytes: all that a newcomer needs in order to follow it. */
#pragma once

#include "match/match.h"

void match_save(const Match *match, Buffer *out);

/* Creates the match. A snapshot that is malformed, or needs what `games` lacks, fails the reader
 * and creates nothing. `missing` is as for config_read. */
bool match_restore(Match *match, Reader *in, GameList games, Missing *missing);

/* The same two, for a reader that has the level already. */
void match_save_without_level(const Match *match, Buffer *out);
bool match_restore_on_level(Match *match, Reader *in, Span level, GameList games, Missing *missing);
