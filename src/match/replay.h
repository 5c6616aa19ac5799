/* The replay file: a match's config and its tick stream, under a checksum. docs/replays.md gives
 * the layout. A Replay owns copies of its level and its stream until replay_close. */
#pragma once

#include "match/stream.h"

enum {
    REPLAY_FORMAT_VERSION = 1,
    REPLAY_MAX_SIZE = 64 * 1024 * 1024,
    /* Leaves room for the longest header. */
    REPLAY_MAX_STREAM_SIZE = REPLAY_MAX_SIZE - MAX_PACKED_LEVEL_SIZE - 4096,
};

typedef struct ReplayRound {
    size_t start;  /* of its runs in the stream */
    size_t result; /* where its result is; 0 if the recording stops before the round does */
    int ticks;
    SeatSet absent;
} ReplayRound;

typedef struct Replay {
    MatchConfig config;
    Buffer level; /* which the config borrows */
    Buffer stream;
    ReplayRound *rounds;
    int round_count;     /* an unfinished last one included */
    Standings standings; /* as recorded, not yet verified */
} Replay;

void replay_encode(const MatchConfig *config, const Buffer *stream, Buffer *file);

/* Checks that the file is whole and well formed. It runs no simulation; see playback.h. */
bool replay_open(Replay *replay, const void *file, size_t size, Error *error);
void replay_close(Replay *replay);

/* Rounds count from 1. Only a finished one has a result. */
StreamReader replay_round_reader(const Replay *replay, int round);
RoundResult replay_round_result(const Replay *replay, int round);
