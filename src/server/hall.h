/* The server without its sockets: logins, the lobby and the rooms. Messages and the time go in, and
 * messages come out through its host. Times are in milliseconds. It never blocks. */
#pragma once

#include "server/ip.h"
#include "server/limits.h"
#include "server/store.h"

#define NEVER INT64_MAX

typedef struct Hall Hall;
typedef struct Peer Peer;

/* A `link` is the host's own name for a connection. */
typedef struct HallHost {
    void *context;
    void (*send)(void *link, const Buffer *message, Lane lane);
    /* Closes the connection once what was sent has gone. Its peer must not be used again. */
    void (*hang_up)(void *link);
    LaneKeys (*open_lane)(void *link);
    /* Takes over the job, and later passes it to hall_stored. */
    void (*store)(void *context, StoreJob *job);
    void (*log)(void *context, const char *line);
} HallHost;

/* Call sodium_init first. The seed is for the matches; nothing secret comes from it. */
Hall *hall_create(HallHost host, Rules limits, uint64_t seed);
/* Says goodbye to everyone first. */
void hall_destroy(Hall *hall);

/* What invitations may name in place of the address that a client came by. Either may be unset. */
typedef struct HallAddresses {
    Address public_url; /* for everyone */
    Address lan;        /* for clients on this machine that came by loopback */
} HallAddresses;

void hall_set_addresses(Hall *hall, const HallAddresses *addresses);

/* Everything else happens at the time that was last set. */
void hall_set_time(Hall *hall, int64_t now);
/* Does whatever is due. */
void hall_advance(Hall *hall);
/* When something will next be due. Any other call may bring it forward. */
int64_t hall_next_deadline(const Hall *hall);

/* `proxied` says that it shows signs of a proxy. Returns NULL if the connection has been turned
 * away and hung up on. */
Peer *hall_connect(Hall *hall, void *link, Ip ip, bool proxied);
void hall_receive(Hall *hall, Peer *peer, const uint8_t *message, size_t size, Lane lane);
/* The connection has broken. Its seats are kept for a while. */
void hall_disconnect(Hall *hall, Peer *peer, const char *why);
/* Ends a connection for breaking the protocol, and tells it how. */
void hall_expel(Hall *hall, Peer *peer, const char *offence);

/* Takes the job back. */
void hall_stored(Hall *hall, StoreJob *job);
/* The host keeps these up to date. */
Boards *hall_boards(Hall *hall);

/* The most joinable public rooms, best first. */
void hall_list_rooms(const Hall *hall, RoomList *list);

enum {
    LATENESS_BUCKETS = 9
};

/* In milliseconds. The last bucket has no limit. */
extern const int LATENESS_LIMITS[LATENESS_BUCKETS - 1];

typedef struct HallFigures {
    int clients;
    int players;
    int spectators;
    int rooms;
    int matches;
    int bots;
    int64_t ticks;                      /* of the clock that all matches share */
    int64_t late_ticks;                 /* by half a tick or more */
    int64_t lateness[LATENESS_BUCKETS]; /* the ticks, by the first limit that each began within */
    int64_t lateness_sum;
    int64_t rounds;
    int64_t snapshots;
    int64_t expelled;
} HallFigures;

HallFigures hall_figures(const Hall *hall);
