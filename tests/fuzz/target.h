/* A fuzz target: what to do with one input, and the valid inputs that the search starts from. */
#pragma once

#include "base/buffer.h"
#include "support/app_fixture.h"

/* Where the seeds go. */
typedef struct Seedbed {
    const char *folder;
    int count;
} Seedbed;

/* Writes the seed to a file, and frees it. */
void seedbed_plant(Seedbed *bed, Buffer *seed);

typedef struct Target {
    const char *name;
    /* One app serves every input, since a client takes long to render its sounds. */
    void (*run)(Span input, AppFixture *app);
    void (*sow)(Seedbed *bed);
    bool has_ints; /* as buffer_put_int writes them */
} Target;

extern const Target REQUESTS_TARGET;
extern const Target REPLIES_TARGET;
extern const Target HANDSHAKE_TARGET;
extern const Target DATAGRAM_TARGET;
extern const Target SNAPSHOT_TARGET;
extern const Target ROOM_TARGET;
extern const Target PLAYLIST_TARGET;
extern const Target REPLAY_TARGET;
extern const Target LEVEL_TARGET;
extern const Target MAP_TARGET;
extern const Target LINK_TARGET;
extern const Target KEPT_LEVEL_TARGET;
extern const Target BOT_LINE_TARGET;
extern const Target TEXT_TARGET;
