/* Rooms as both ends of a connection know them. */
#pragma once

#include "net/levels.h"

/* A room that is given no name has its creator's, and then this. A client translates it. */
#define ROOM_SUFFIX VERBATIM("'s room")

enum {
    CODE_CHARACTERS = 16,
    CODE_SIZE = CODE_CHARACTERS + 1,
    CHAT_CHARACTERS = 200,
    CHAT_SIZE = 4 * CHAT_CHARACTERS + 1,
    MAX_SPECTATORS = 256,
    MAX_NAMED_SPECTATORS = 8,
    MAX_NAMED_REMOVED = 4,
    MAX_LISTED_ROOMS = 100,
    MAX_PING = 9999,
    /* For a member whose connection has broken. */
    SEAT_KEPT_SECONDS = 30,
    HOST_KEPT_SECONDS = 10 * 60,
};

/* Checks a room code and puts it in capitals. */
bool room_code_parse(const char *text, char code[CODE_SIZE], Error *error);

/* The same for the end of a link, which may have punctuation stuck to it, plain or as %XX. */
bool room_code_parse_link(const char *text, char code[CODE_SIZE], Error *error);

/* What a room's host decides. */
typedef struct RoomSettings {
    char name[NAME_SIZE]; /* empty to keep it, or to name a new room after its host */
    const Game *game;
    Rules rules;
    int first_to;
    int seat_count;
    bool listed;
} RoomSettings;

RoomSettings room_settings_standard(const Game *game);

static inline Contest room_settings_contest(const RoomSettings *settings)
{
    return game_contest(settings->game, &settings->rules);
}

typedef enum RoomPhase {
    ROOM_WAITING,
    ROOM_STARTING, /* counting down */
    ROOM_HELD,     /* the host has stopped the count */
    ROOM_PLAYING,
    ROOM_PHASES,
} RoomPhase;

/* A match that has been loaded after a restart stands still at first. */
typedef enum MatchPause {
    PAUSE_NONE,
    PAUSE_WAITING,  /* for its players to come back */
    PAUSE_COUNTING, /* until play goes on */
    PAUSE_KINDS,
} MatchPause;

typedef enum SeatKind {
    SEAT_OPEN,
    SEAT_PERSON,
    SEAT_BOT,
    SEAT_KINDS
} SeatKind;

typedef enum MatchEnding {
    ENDING_NONE, /* no match has ended yet, or one is under way */
    ENDING_FINISHED,
    ENDING_TOO_FEW,
    ENDING_BY_HOST,
    ENDING_BY_VOTE,
    ENDING_FAILED,
    ENDING_KINDS,
} MatchEnding;

/* Stands for an account or a guest in every room of a server, whatever its name or connection. */
typedef uint64_t PersonId;

/* A member is one connection, known by a number. It may bring several people, each in a slot. */
typedef struct SeatView {
    SeatKind kind;
    char name[NAME_SIZE];
    int color;
    int score;     /* the rounds that its occupant has won in this room */
    bool stand_in; /* a bot that gives up its seat to anyone who wants one */

    /* The rest are for a person. */
    int member;
    int slot;
    PersonId person;
    bool dropped; /* the seat is being kept while the member reconnects, */
    int kept_for; /* for this many more milliseconds */
    int ping;
    int wins;        /* of the account, in this game */
    bool away;       /* their page is hidden */
    bool waiting;    /* they have not yet played in this seat */
    bool wants_swap; /* they have asked for a team that is full */
    bool voted;      /* to end the match */
} SeatView;

typedef struct SpectatorView {
    int member;
    char name[NAME_SIZE];
    PersonId person;
    bool dropped; /* without a seat, only a host is waited for, except after a restart */
} SpectatorView;

typedef struct RemovedView {
    PersonId person;
    char name[NAME_SIZE];
} RemovedView;

typedef struct RoomView {
    char code[CODE_SIZE];
    RoomSettings settings;
    RoomPhase phase;
    MatchPause pause;
    int starts_in; /* milliseconds, until the match starts or its pause ends */
    int host;
    SeatView seats[MAX_SEATS];
    int spectator_count;
    SpectatorView spectators[MAX_NAMED_SPECTATORS]; /* the first of them */
    bool locked;
    bool quick;         /* it starts without waiting for its open seats to fill */
    MatchEnding ending; /* of the latest match */
    int votes;          /* to end the match, */
    int votes_needed;   /* and how many will end it */
    int removed_count;
    RemovedView removed[MAX_NAMED_REMOVED]; /* the latest first */
    PlaylistView playlist;

    bool unplayable; /* never sent: the client has left this room for lack of its game or rules */
} RoomView;

/* The seat that a member's slot has, or NO_SEAT. */
int room_seat_of(const RoomView *room, int member, int slot);
int room_count_slots(const RoomView *room, int member);
int room_count_seats(const RoomView *room, SeatKind kind);

/* Whether a person who asks for a seat can have this one. */
static inline bool seat_is_free(const SeatView *seat)
{
    return seat->kind == SEAT_OPEN || seat->stand_in;
}

/* NO_SEAT if there is none. An open seat comes before a stand-in's. */
int room_first_free_seat(const RoomView *room);

typedef struct RoomListing {
    char code[CODE_SIZE];
    char name[NAME_SIZE];
    const Game *game;
    int seat_count;
    int players; /* with the bots that keep their seats */
    int spectators;
    bool playing;
    char level[NAME_SIZE]; /* the title of the host's level, or empty */
} RoomListing;

typedef struct RoomList {
    int count;
    RoomListing rooms[MAX_LISTED_ROOMS];
} RoomList;

/* When reading, these note in `missing` what `games` lacks, as in match/named_rules.h. A game that
 * is missing reads as NULL. */
void code_game(Codec codec, const Game **game, GameList games, Missing *missing);
void code_room_settings(Codec codec, RoomSettings *settings, GameList games, Missing *missing);
void code_room_view(Codec codec, RoomView *room, GameList games, Missing *missing);
/* Reading leaves out the rooms whose game is not in `games`, so no listing's game is NULL. */
void code_room_list(Codec codec, RoomList *list, GameList games);
