/* The state of a room. Only the files of this folder include it; others use room.h. */
#pragma once

#include "net/inbox.h"
#include "net/snapshot.h"
#include "referee/referee.h"
#include "server/rooms/playlist.h"
#include "server/rooms/room.h"

enum {
    MAX_MEMBERS = MAX_SEATS + MAX_SPECTATORS,
    NO_VISITOR = -1,
};

/* Who occupies a seat. It moves whole when they change seats. */
typedef struct Seat {
    SeatKind kind;
    bool in_match; /* its occupant is the seat's Holder; until then they wait */
    bool stand_in; /* a bot that gives way to a person */
    bool renamed;  /* its person has a name that the match does not have yet */
    Member *owner; /* set only for SEAT_PERSON */
    int slot;
    const Bot *bot; /* set only for SEAT_BOT */
    Inbox inbox;
    int color;
    int bot_wins;    /* in this room */
    int wanted_team; /* one more than the full team that its person has asked for, or 0 */
} Seat;

/* Whom a seat's rounds count for. They stay its holder after leaving, until another takes over. */
typedef struct Holder {
    int contestant; /* NO_CONTESTANT if they have not held it in this match */
    int visitor;    /* NO_VISITOR for a bot, or for nobody */
    int slot;
    int64_t account;
    bool program;
    int wins; /* in this room */
    int arrived_at_tick;
} Holder;

/* An account or a guest that has been in the room. */
typedef struct Visitor {
    uint8_t login[MEMBER_LOGIN_SIZE];
    PersonId person;
    int removal;                /* counts from 1 among the room's removals; 0 unless it is barred */
    char name[NAME_SIZE];       /* when it last came in, or was removed */
    int rounds_won;             /* by any of its slots */
    int wins[MAX_SEATS];        /* by slot */
    int contestants[MAX_SEATS]; /* by slot, in the latest match */
} Visitor;

/* See upload.h. Zeroed, there is none. */
typedef struct Upload {
    Playlist *playlist;
    bool keeps_rules;
    int visitor;      /* the host who has offered it */
    int asked_member; /* who owes a batch, or 0, */
    int asked_until;  /* and where that ends */
    int64_t heard_at;
    int64_t reported_at;
} Upload;

/* The host's levels. It owns both playlists. */
typedef struct RoomLevels {
    Playlist *playlist; /* NULL if the rules choose a built-in level, or none */
    int position;
    int serial;
    RoomSettings chosen; /* by the host, before a level has changed its rules or its seats */
    int benched_bot_count;
    const Bot *benched_bots[MAX_SEATS];
    Hash of_match;  /* the level of the latest match, if it was from a playlist */
    bool is_wanted; /* some member waits for a batch */
    Upload upload;
    RateLimit offers;
} RoomLevels;

struct Room {
    char code[CODE_SIZE];
    RoomSettings settings;
    uint64_t next_seed;
    RoomLevels levels;

    Member *host;
    Member *absent_host; /* lost the role while dropped or away, and gets it back by returning */
    int member_count;
    Member *members[MAX_MEMBERS]; /* in the order that they joined */
    Seat seats[MAX_SEATS];

    Visitor *visitors;
    int visitor_count;
    int removals;

    int64_t starts_at;      /* NEVER unless it is counting down */
    int64_t results_end_at; /* no countdown begins before this, so the results can be read */
    int64_t host_needed_at; /* since when others have waited for the host, or NEVER */
    int64_t active_at;      /* when anyone last did anything */
    int64_t absences_due_at;
    RateLimit early_starts;

    bool view_is_stale; /* the members have not been sent the latest change */
    bool held;          /* the host has stopped the countdown */
    bool locked;
    bool quick; /* see room_make_quick */
    bool host_warned;
    bool closing_warned;
    bool told_busy; /* since the last match, that the server cannot afford the next */
    MatchEnding ending;
    int earlier_rounds; /* of the matches before the latest */
    int64_t revision;

    Holder holders[MAX_SEATS];
    int64_t started_at;
    int contestant_count;
    MatchLoad load;   /* of the match, */
    MatchLoad *payer; /* and the address's load that it is part of */

    uint64_t round_id; /* of the round in play, or of the one that is to come */
    int64_t pause_ends_at;

    bool playing;
    MatchPause pause;
    bool has_match;      /* the latest one is kept after its end, for those who have missed that */
    bool recording_lost; /* it grew past MAX_KEPT_RECORDING and was discarded */
    bool is_costly;      /* its match has bots, or a host's level */
    bool tick_put_off;   /* see room_put_off_tick */
    bool may_hold_tick;  /* the next one; see room_hold_tick */
    bool tick_held;      /* it has come due, and is played with the next */
    SeatSet pressed;     /* the seats whose people have pressed anything in this round's play */
    Referee referee;     /* valid only with `has_match` */
    History history;
};

static inline Visitor *room_visitor(const Room *room, const Member *member)
{
    return &room->visitors[member->stay.visitor];
}

/* The host's level that is being played or is next, or NULL. */
static inline const RoomLevel *room_level(const Room *room)
{
    const Playlist *playlist = room->levels.playlist;
    return playlist ? &playlist->levels[room->levels.position] : NULL;
}

static inline LevelCosts room_level_costs(const Room *room)
{
    return room_level(room) ? room_level(room)->costs : (LevelCosts){0};
}
