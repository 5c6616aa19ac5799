/* The one way into a running match: joining, watching, reconnecting and recovering from a mismatch
 * are all a snapshot, and then the stream. */
#pragma once

#include "match/stream.h"
#include "net/levels.h"
#include "net/ticks.h"

enum {
    /* A longer recording is left out of a snapshot, and sent in pieces to those who ask. */
    MAX_SENT_RECORDING = 96 * 1024,
    RECORDING_PIECE_SIZE = 32 * 1024,
    /* A server gives up a longer one, and those who come in after that get no replay. */
    MAX_KEPT_RECORDING = 4 * 1024 * 1024,
};

/* What a room has played before the match under way. */
typedef struct RoomRecord {
    int rounds;
    int wins[MAX_SEATS]; /* of whoever holds each seat, or held it last */
} RoomRecord;

/* Someone comes into the match, just before a tick. */
typedef struct Arrival {
    int tick;
    Handover handover;
    int member;         /* 0 for a bot */
    RoomRecord earlier; /* from then on */
} Arrival;

void code_arrival(Codec codec, Arrival *arrival);

typedef struct Snapshot {
    uint8_t epoch;
    int tick;
    Frame frame; /* of that tick */
    RoomRecord earlier;
    SeatSet own_seats; /* that the receiver's people hold, or held last */
    int own_wins;      /* the rounds that they have won in the room */
    Hash level;        /* of the match, if that is from the room's playlist, and so is left out */
    Match match;
    bool recorded;
    StreamWriter recording; /* flushed; only its seat count if not `recorded` */
} Snapshot;

/* Borrows the match and the recording. */
void snapshot_write(const Snapshot *snapshot, Buffer *out);

/* The `level` of the snapshot that the reader is at. */
Hash snapshot_peek_level(Reader in);

/* The match and the recording pass to the caller. A failure leaves nothing to free; `games` and
 * `missing` are as for match_restore. `level` is the one that the snapshot leaves out, if any. */
bool snapshot_read(Snapshot *snapshot, Reader *in, Span level, GameList games, Missing *missing);
