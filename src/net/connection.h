/* A server as one client knows it: the login, the lobby, the room and the match, kept up to date
 * over a wire, which it opens again by itself when it breaks. Times are in milliseconds.
 *
 * Call connection_poll, then run the ticks that connection_pace asks for, then connection_flush. */
#pragma once

#include "net/chat_log.h"
#include "net/outbox.h"
#include "net/pacer.h"
#include "net/predicted_match.h"
#include "net/wire.h"

typedef enum ConnectionStatus {
    CONNECTION_CONNECTING,
    CONNECTION_ONLINE,
    CONNECTION_RECONNECTING,
    CONNECTION_ENDED, /* for good; `ending` says why */
} ConnectionStatus;

/* What has come of asking the server to store the room's rounds. */
typedef enum SaveStatus {
    SAVE_UNASKED, /* on this connection */
    SAVE_AWAITED,
    SAVE_DONE,
    SAVE_FAILED,
} SaveStatus;

/* Private: how a connection finds its way back, or on to another node. */
typedef struct Reconnection {
    Address node;         /* that it has been sent on to; unset if none */
    char room[CODE_SIZE]; /* that it was sent there for */
    bool is_leaving;      /* for that node, as soon as the wire can be closed */
    bool node_failed;
    int redirects;     /* in a row */
    bool said_goodbye; /* the server has, on this connection, for `goodbye` */
    Refusal goodbye;
    int64_t lost_at;
    bool is_joining;  /* `join` has had no answer, and is sent again after a new login */
    bool turned_away; /* a server has been unable to answer `join`, at `lost_at` and since */
    RequestKind join_kind;
    Join join;
} Reconnection;

typedef enum OfferStatus {
    OFFER_NONE,
    OFFER_SENT,
    OFFER_TAKEN, /* the room has it, or is being sent it */
} OfferStatus;

typedef struct FetchedLevel {
    const Game *game;
    LevelRef id;
    Buffer bytes; /* as many as have come */
} FetchedLevel;

/* See connection_levels.h. */
typedef struct ConnectionLevels {
    Hash of_match; /* the level of the predicted match, if it is from the room's playlist */

    /* Private. */
    int fetched_count;
    FetchedLevel fetched[MAX_PLAYLIST_LEVELS];
    bool wants_all;      /* of the playlist, and not only the room's level */
    LevelWanted asked;   /* for, and not yet all here */
    Hash confirmed;      /* the level that the server knows is here, */
    int serial;          /* and of which playlist those two are */
    PlaylistOffer offer; /* this client's latest */
    Buffer offered[MAX_PLAYLIST_LEVELS];
    OfferStatus offer_status;
    bool has_had_view; /* on this connection */
} ConnectionLevels;

typedef struct ServerConnection {
    /* For reading. */
    ConnectionStatus status;
    Refusal ending;
    Error lost_because; /* while reconnecting: why the connection or the latest try failed */
    bool restarting;    /* while reconnecting: the server has said that it will be back, */
    bool is_overdue;    /* and has taken longer than usual */
    bool redirected;    /* while reconnecting: nothing is wrong, as it is on its way to a node */
    Address address;
    Welcome self;
    int round_trip;
    Lane lane; /* that the match is being followed on */
    int desyncs;
    int reconnects;

    Refusal refusal;
    bool refused; /* whoever shows the refusal clears this */

    char announcement[CHAT_SIZE]; /* the operator's latest */
    int announcements;

    int account_answers; /* goes up whenever `account` has come */
    AccountView account;
    int64_t code_made_at; /* the account's new one */

    RoomList rooms;
    LeaderboardView leaderboard;
    RoomView room;
    int64_t room_heard_at;
    Invitation invitation; /* to that room */
    ChatLog chat;
    ConnectionLevels levels;
    int snapshots; /* goes up whenever the predicted match starts afresh */
    PredictedMatch predicted;
    SaveStatus save;
    bool in_room;
    bool suspended; /* it has skipped ticks, so the predicted match is stale until a snapshot */

    /* The games that this client can play: all, unless its owner sets others. It leaves a room
     * that needs anything else, with a refusal that says what. */
    GameList games;
    /* Such a room instead ends the connection and keeps the seat, for a page that can reload. */
    bool updates_itself;
    /* Its owner may add to these before the first poll. */
    Credentials credentials;

    /* Private. */
    bool streaming; /* the predicted match's epoch belongs to this connection */
    bool awaiting_snapshot;
    bool missed_ticks;    /* it lost its connection in a match, and has had no snapshot since */
    bool abandoning_room; /* it is leaving a room that it cannot play, and ignores that room */
    Wire wire;
    int64_t now;
    int64_t opened_at; /* or, while the wire is closed, when to open it */
    Reconnection reconnection;
    int64_t pinged_at;
    int unanswered_pings; /* anything on the reliable lane is an answer */
    WireState wire_state;
    Outbox outbox;
    Pacer pacer;
    Buffer scratch;
} ServerConnection;

/* An empty name logs in as a guest. The wire must log in by itself, and is borrowed until
 * connection_destroy. */
ServerConnection *connection_create(Wire wire, const Address *address, const char *name,
                                    int64_t now);
/* Leaves the room for good, rather than have the seat kept. */
void connection_destroy(ServerConnection *connection);

void connection_poll(ServerConnection *connection, int64_t now);
void connection_flush(ServerConnection *connection);
/* In place of those two, for a client that runs no ticks for now. It keeps its place, and catches
 * up by a snapshot at the next flush. */
void connection_keep_alive(ServerConnection *connection, int64_t now);

/* Dropped unless the status is CONNECTION_ONLINE, except that a join waits for the next login. */
void connection_send(ServerConnection *connection, Request *request);

static inline bool connection_is_host(const ServerConnection *connection)
{
    return connection->in_room && connection->room.host == connection->self.member;
}

/* How many seats this client has. They are its slots from 0 on. */
static inline int connection_slot_count(const ServerConnection *connection)
{
    return connection->in_room ? room_count_slots(&connection->room, connection->self.member) : 0;
}
