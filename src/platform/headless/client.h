/* Plays or watches on a server with no window, in real time. */
#pragma once

#include "online/join_options.h"

typedef struct HeadlessPlan {
    /* Its party has no people. With no `leave_after`, the client stays for one match. */
    JoinOptions join;
    bool use_udp;
    const char *record_path; /* may be NULL */
    ProgramLimits limits;
} HeadlessPlan;

typedef struct HeadlessResult {
    const ServerConnection *connection; /* valid until the client is destroyed */
    int seat;                           /* NO_SEAT for a spectator */
} HeadlessResult;

typedef struct HeadlessClient HeadlessClient;

/* Blocks the interrupts. The plan is borrowed for the client's life. */
HeadlessClient *headless_client_create(const HeadlessPlan *plan);

/* Returns when it has played or seen all that it came for, has failed, or is interrupted. */
bool headless_client_play(HeadlessClient *client, HeadlessResult *result, Error *error);

/* Writes what was played, even after a failure, if the plan asks for a replay. */
bool headless_client_save_replay(HeadlessClient *client, Error *error);

/* Leaves the server, and lets the external bots exit. */
void headless_client_destroy(HeadlessClient *client);
