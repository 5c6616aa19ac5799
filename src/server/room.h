/* A room: its members, its seats, and the match that they are playing. Rooms share nothing.
 * The hall owns each from room_create until its last member leaves. */
#pragma once

#include "net/inbox.h"
#include "net/snapshot.h"
#include "referee/referee.h"
#include "server/peer.h"

enum {
    MAX_MEMBERS = MAX_SEATS + MAX_SPECTATORS,
    MAX_BARS = 64
};

typedef struct Seat {
    SeatKind kind;
    Peer *owner;
    int slot;
    const Bot *bot;
    int64_t account; /* to which the round under way counts, even if its owner leaves */
    Inbox inbox;
} Seat;

/* A guest can always come back as another, so the guests of its address are barred with it. */
typedef struct Bar {
    TokenHash identity;
    Ip network;
} Bar;

struct Room {
    Room *next;
    char code[CODE_SIZE];
    RoomSettings settings;
    Origin *origin;
    uint64_t next_seed;

    Peer *host;
    int member_count;
    Peer *members[MAX_MEMBERS]; /* in the order that they came */
    Seat seats[MAX_SEATS];
    int bar_count;
    Bar bars[MAX_BARS]; /* a ring */

    bool changed; /* since the members were last told */
    bool held;
    int64_t starts_at; /* NEVER unless it is counting down */
    int64_t rests_until;

    bool playing;
    Referee referee;
    bool recording_lost;
    History history;
    RoomRecord earlier;
};

/* In room.c: who is in it, and where. */
Room *room_create(Hall *hall, Peer *founder, const char *code, const RoomSettings *settings);
void room_admit(Hall *hall, Room *room, Peer *peer, int seats);
/* May free the room. */
void room_remove(Hall *hall, Peer *peer);
/* The same, and tells the peer, with the reason if there is one. */
void room_show_out(Hall *hall, Peer *peer, const Refusal *why);
void room_hand_over(Hall *hall, Peer *from, Peer *to);
/* Takes or gives up seats until the peer has that many, or there are none left. */
void room_sit(Hall *hall, Peer *peer, int seats);
/* NULL opens the seat. */
void room_put_bot(Hall *hall, Room *room, int seat, const Bot *bot);

int room_count(const Room *room, SeatKind kind);
int room_taken_seats(const Room *room);
int room_seats_of(const Room *room, const Peer *peer);
int room_spectators(const Room *room);
bool room_bars(const Room *room, const Peer *peer);

/* In room_news.c: keeping the members up to date, and counting down. */
void room_note_change(Hall *hall, Room *room);
void room_publish(Hall *hall, Room *room);
void room_send_scratch(Hall *hall, const Room *room);
/* All that a member who has just come in needs. */
void room_show(Hall *hall, Peer *peer);
void room_do_chores(Hall *hall, Room *room);

/* In room_requests.c. May free the room. */
void room_obey(Hall *hall, Peer *peer, const Request *request, Lane lane);

/* In room_match.c. */
void room_start_match(Hall *hall, Room *room);
void room_stop_match(Hall *hall, Room *room);
void room_tick(Hall *hall, Room *room);

/* In room_stream.c. */
void room_send_snapshot(Hall *hall, Peer *peer);
void room_send_due(Hall *hall, Room *room);
void room_send_last_ticks(Hall *hall, Room *room);
void room_hear_input(Room *room, Peer *peer, const Input *input, Lane lane);

/* In room_scores.c. A round counts for whoever sits in a seat when it begins, and only if that
 * makes at least two accounts. */
void room_note_accounts(Room *room);
void room_store_results(Hall *hall, Room *room);
