/* Runs a replay through the rules again, checking it as it goes. Positions count ticks from the
 * start of the match, countdowns and intermissions included.
 * A Playback borrows its replay and owns its match until playback_destroy. */
#pragma once

#include "match/match.h"
#include "match/replay.h"

typedef struct Playback {
    const Replay *replay;
    Match match;
    StreamReader stream;
    int64_t position;
    int64_t length;
} Playback;

Playback playback_create(const Replay *replay);
void playback_destroy(Playback *playback);

/* Both fail, and name the place, when the simulation departs from what was recorded.
 * A tick at the end does nothing. `events` may be NULL. */
bool playback_tick(Playback *playback, EventList *events, Error *error);
bool playback_seek(Playback *playback, int64_t position, Error *error);

/* How many positions a round takes up. */
int playback_round_length(const Replay *replay, int round);

/* Simulates all of a replay. If that succeeds, its recorded standings are the true ones. */
bool playback_verify(const Replay *replay, Error *error);
