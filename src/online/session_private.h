/* The inside of an OnlineSession, for session.c and requests.c. */
#pragma once

#include "online/session.h"

/* A level that waits for a room, while `state.brings_level` is set. */
typedef struct BroughtLevel {
    PlaylistOffer offer;
    Buffer packed;
    int seats;
} BroughtLevel;

struct OnlineSession {
    OnlineState state;
    ServerConnection *connection; /* the same as `state.server` */
    ProgramLauncher launcher;
    Player players[MAX_SEATS]; /* by slot, for those of the party who are no people */
    bool bots_ready;
    double clock;               /* seconds */
    char asked_code[CODE_SIZE]; /* of the latest request to join */
    bool failed;                /* before it could connect, because of `failure` */
    Error failure;
    BroughtLevel brought;
    bool awaits_room; /* that its login has said it is back in */
    bool abandoned;
    bool was_playing; /* the room was, at the last poll */

    /* As far as events have been reported. */
    bool logged_in;
    bool in_room;
    int snapshots;
    int chat_count;
};

/* With `create`, the room is made if its code is not in use. */
void online_ask_to_join(OnlineSession *online, const char *code, bool create);

/* Gives a level that has been brought to the room that the player hosts, or else to a new one. It
 * does nothing while that has to wait. */
void online_deliver_level(OnlineSession *online);
