/* One client as a room knows it. It may bring several people, each in a slot.
 *
 * The caller owns a Member, and a room borrows it from room_join until it has left. Use the same
 * one for every room that a client enters: the feed's epoch and the chat limit carry over. */
#pragma once

#include "game/registry.h"
#include "net/feed.h"
#include "server/rooms/load.h"
#include "server/rooms/rate_limit.h"

enum {
    MEMBER_LOGIN_SIZE = 32
};

/* What a room recognizes a member by. A room only compares these bytes. */
typedef struct MemberIdentity {
    uint8_t login[MEMBER_LOGIN_SIZE]; /* the same whenever the account or guest returns */
} MemberIdentity;

/* What a room knows of one member's stay. It passes to whoever replaces the member. */
typedef struct MemberStay {
    int visitor;       /* its place among the room's visitors */
    int64_t active_at; /* when its player last did anything */
    int64_t dropped_at;
    bool loaded;       /* it was in the room when that was saved, and is not yet back */
    bool away;         /* connected, but with its page hidden */
    int lost_seats;    /* that it had before they were given up in its absence */
    int benched_seats; /* that it has given up for a level with too few */
    int idle_rounds;   /* in a row */
    bool voted;        /* to end the match */
    int64_t spoke_at;
} MemberStay;

/* The fields that every tick or every input reads come first; see prefetch.h. */
typedef struct Member {
    /* The caller's handle for sending to the client, or NULL while it is disconnected. */
    void *connection;

    /* Only rooms write these. They start zeroed. */
    Feed feed;
    SeatSet seats;
    bool wants_snapshot;
    bool wants_recording;
    bool awaits_level; /* of the match, and is sent nothing of that until it has it */
    bool has_pressed;  /* a button, since the last round ended */
    int64_t snapshot_sent_at;
    size_t recording_size; /* of the recording that the latest snapshot left out, or 0 */
    size_t recording_sent;
    int64_t recording_sent_at;
    LevelWanted wanted; /* and not yet sent */
    Hash has_level;     /* the latest that it has said it has */
    RateLimit chat;
    RateLimit notices;
    int favourite_color; /* one more than the colour that it last chose, or 0 */
    MemberStay stay;

    /* The caller sets these before the member joins. */
    int id;
    char name[NAME_SIZE];
    MemberIdentity identity;
    int64_t account;         /* 0 for a guest */
    int wins[GAME_COUNT];    /* of the account; a room adds the rounds that it wins there */
    bool program;            /* a program plays its seats, and not a person */
    int round_trip;          /* in milliseconds */
    MatchLoad *address_load; /* of the matches that hosts at its address have started */
    LevelUsage *address_levels;
} Member;

static inline bool member_is_present(const Member *member)
{
    return member->connection && !member->stay.away;
}
