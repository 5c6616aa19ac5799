/* Everything that a client and a server say to each other. docs/protocol.md gives the bytes. */
#pragma once

#include "net/account.h"
#include "net/leaderboard.h"
#include "net/login.h"
#include "net/refusal.h"
#include "net/room_notice.h"
#include "net/rooms.h"
#include "net/snapshot.h"
#include "net/ticks.h"

enum {
    STANDARD_PORT = 7777,
    MAX_REQUEST_SIZE = 4 * 1024,
    MAX_REQUESTS_PER_SECOND = 200,
    MAX_REPLY_SIZE = 256 * 1024,
    BOT_NAME_SIZE = 32,
};

/* Only input and ticks ever take the fast lane, where messages may be lost or come out of order. */
typedef enum Lane {
    LANE_RELIABLE,
    LANE_FAST
} Lane;

typedef struct Join {
    char code[CODE_SIZE]; /* empty to have one made up; in a quick match, a room to avoid */
    int seats;            /* how many to take; 0 to watch */
    bool create;          /* whether a room may be made, with the settings and seed below */
    RoomSettings settings;
    bool seeded;
    uint64_t seed;
    char redirected[CODE_SIZE]; /* the room of the Redirect that answered it before, or empty */
    PlaylistOffer offer;        /* for a room that it makes */
} Join;

typedef struct Ping {
    uint32_t stamp;
    int round_trip; /* the last that was measured, for the others to see */
} Ping;

/* server/rooms/commands.c says which of a room's requests are for its host only. */
typedef enum RequestKind {
    REQUEST_HELLO,
    REQUEST_INPUT,
    REQUEST_PING,
    REQUEST_LEADERBOARD, /* game */
    REQUEST_JOIN,
    REQUEST_QUICK_MATCH, /* join: its seats, and the settings in case no room fits */
    REQUEST_LEAVE,
    REQUEST_SIT, /* number: how many seats to have */
    REQUEST_CHAT,
    REQUEST_SNAPSHOT,
    REQUEST_CONFIGURE,
    REQUEST_SET_BOT,
    REQUEST_KICK, /* person */
    REQUEST_HOLD, /* number: 1 to stop the count, 0 to let it run */
    REQUEST_START,
    REQUEST_RECORDING, /* the next piece of what a snapshot left out */
    REQUEST_ACCOUNT,
    REQUEST_END_MATCH, /* number: 1 to end it, or to vote for that; 0 to take the vote back */
    REQUEST_LOCK,      /* number: 1 to lock the room, 0 to unlock it */
    REQUEST_READMIT,   /* person: one who was removed */
    REQUEST_SHUFFLE,
    REQUEST_TEAM,         /* choice */
    REQUEST_COLOR,        /* choice */
    REQUEST_ACTIVE,       /* the player has touched a key, the mouse or the screen */
    REQUEST_AWAY,         /* the page is hidden, until the next thing that the player does */
    REQUEST_SAVE,         /* to be told once the room's rounds so far are stored */
    REQUEST_PLAYLIST,     /* offer */
    REQUEST_LEVEL_WANTED, /* wanted */
    REQUEST_LEVEL_PIECE,  /* piece */
    REQUEST_SKIP_LEVEL,
    REQUEST_KINDS,
} RequestKind;

typedef struct Request {
    RequestKind kind;
    union {
        Hello hello;
        AccountRequest account;
        Input input;
        Ping ping;
        const Game *game;
        Join join;
        int number;
        char chat[MAX_REQUEST_SIZE];
        RoomSettings settings;
        struct {
            int seat;
            char name[BOT_NAME_SIZE]; /* empty to open the seat */
        } bot;
        PersonId person;
        struct {
            int slot;
            int value;
        } choice;
        PlaylistOffer offer;
        LevelWanted wanted;
        LevelPiece piece;
    };
    /* Set by reading: what the game or the settings need and the server lacks. If anything, the
     * settings must not be used, and the game may be NULL. */
    Missing missing;
} Request;

typedef struct ChatLine {
    int seat; /* NO_SEAT for a spectator */
    char name[NAME_SIZE];
    char text[CHAT_SIZE];
    int color; /* of the seat */
    PersonId person;
    /* Never sent. If a client's log has set it, this message is the line, about `name`. */
    const char *notice;
} ChatLine;

typedef struct RecordingPiece {
    uint8_t epoch; /* of the snapshot that left it out */
    bool last;
} RecordingPiece;

typedef enum ReplyKind {
    REPLY_GOODBYE, /* refusal; the connection ends */
    REPLY_TICKS,
    REPLY_WELCOME,
    REPLY_PONG,    /* ping */
    REPLY_REFUSED, /* refusal; the connection goes on */
    REPLY_LEFT,    /* refusal: why the client is no longer in its room */
    REPLY_ROOMS,
    REPLY_LEADERBOARD,
    REPLY_ROOM,
    REPLY_CHAT,
    REPLY_SNAPSHOT, /* see snapshot.h for what follows */
    REPLY_INVITATION,
    REPLY_RECORDING, /* piece; its bytes follow */
    REPLY_UNKNOWN_KEY,
    REPLY_ACCOUNT,
    REPLY_ANNOUNCEMENT,
    REPLY_NOTICE,
    REPLY_ARRIVAL,
    REPLY_REDIRECT,     /* the connection ends */
    REPLY_SAVED,        /* saved: false if they cannot be stored for now */
    REPLY_LEVEL_WANTED, /* wanted */
    REPLY_LEVEL_PIECE,
    REPLY_KINDS,
} ReplyKind;

typedef struct Reply {
    ReplyKind kind;
    union {
        Refusal refusal;
        Ticks ticks;
        Welcome welcome;
        UnknownKey unknown_key;
        AccountView account;
        char announcement[CHAT_SIZE]; /* from the server's operator */
        Ping ping;
        RoomList rooms;
        LeaderboardView leaderboard;
        RoomView room;
        ChatLine chat;
        RoomNotice notice;
        Arrival arrival;
        Invitation invitation;
        RecordingPiece piece;
        Redirect redirect;
        bool saved;
        LevelWanted wanted;
        LevelPiece level_piece;
    };
    Missing missing; /* likewise, for the settings of `room` and what the client lacks */
} Reply;

/* Says that the server lacks something, and what to do about it. Returns false. */
bool error_server_lacks(Error *error, const Missing *missing);

/* Writing changes nothing in the message; it is not const because one function does both jobs. */
void request_write(Request *request, Buffer *out);
void reply_write(Reply *reply, Buffer *out);

/* These fail unless the message is well formed and fills the reader exactly. A snapshot's reader
 * is left after its kind, and a recording's at its bytes. `games` are those that the client has. */
bool request_read(Request *request, Reader *in);
bool reply_read(Reply *reply, Reader *in, GameList games);
