/* Finding a room: by its code, by quick match, or from the list. */
#include "base/text.h"
#include "server/room.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#define ROOM_SUFFIX "'s room"

enum {
    MADE_UP_CODE_LENGTH = 6,
    LIST_INTERVAL = SECOND
};

static Room *find_room(const Hall *hall, const char *code)
{
    Room *room = hall->rooms;
    while (room && strcmp(room->code, code) != 0) {
        room = room->next;
    }
    return room;
}

static void make_up_code(const Hall *hall, char code[CODE_SIZE])
{
    /* Without those that are taken for each other: 0 and O, 1 and I and L. */
    static const char ALPHABET[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    memset(code, 0, CODE_SIZE);
    do {
        for (int i = 0; i < MADE_UP_CODE_LENGTH; i++) {
            code[i] = ALPHABET[randombytes_uniform(sizeof ALPHABET - 1)];
        }
    } while (find_room(hall, code));
}

static Room *found_room(Hall *hall, Peer *peer, const char *code, const Join *join)
{
    RoomSettings settings = join->settings;
    Error error;
    if (peer->origin->rooms >= hall_limit(hall, LIMIT_ROOMS)) {
        peer_refuse(hall, peer, REASON_LIMIT, "this server allows %d rooms from one address",
                    hall_limit(hall, LIMIT_ROOMS));
        return NULL;
    }
    if (settings.name[0] == '\0') {
        char owner[NAME_SIZE];
        text_copy_line(owner, sizeof owner, peer->name, NAME_CHARACTERS - (int)strlen(ROOM_SUFFIX));
        snprintf(settings.name, NAME_SIZE, "%s" ROOM_SUFFIX, owner);
    } else if (!text_clean("a room's name", join->settings.name, NAME_CHARACTERS, settings.name,
                           &error)) {
        peer_refuse(hall, peer, REASON_OTHER, "%s", error.text);
        return NULL;
    }

    char made_up[CODE_SIZE];
    make_up_code(hall, made_up);
    Room *room = room_create(hall, peer, code[0] != '\0' ? code : made_up, &settings);
    room->next_seed = join->seeded ? join->seed : room->next_seed;
    return room;
}

static bool has_place(const Room *room, int seats)
{
    bool will_sit = seats > 0 && room_count(room, SEAT_OPEN) > 0;
    return room->member_count < MAX_MEMBERS && (will_sit || room_spectators(room) < MAX_SPECTATORS);
}

static bool may_join(Hall *hall, Peer *peer)
{
    bool allowed =
        allowance_take(&peer->origin->joins, hall_limit(hall, LIMIT_JOINS), MINUTE, hall->now);
    if (!allowed) {
        peer_refuse(hall, peer, REASON_LIMIT,
                    "this server allows %d joins a minute from one address",
                    hall_limit(hall, LIMIT_JOINS));
    }
    return allowed;
}

/* With no room, it founds one. */
static void enter(Hall *hall, Peer *peer, Room *room, const char *code, const Join *join)
{
    room = room ? room : found_room(hall, peer, code, join);
    if (!room) {
        return;
    }
    if (peer->room) {
        room_show_out(hall, peer, NULL);
    }
    room_admit(hall, room, peer, join->seats);
}

void lobby_join(Hall *hall, Peer *peer, const Join *join)
{
    char code[CODE_SIZE] = "";
    Error error;
    if ((join->code[0] != '\0' || !join->create) && !room_code_parse(join->code, code, &error)) {
        peer_refuse(hall, peer, REASON_OTHER, "%s", error.text);
        return;
    }
    if (!may_join(hall, peer)) {
        return;
    }

    Room *room = find_room(hall, code);
    if (room && room == peer->room) {
        room_sit(hall, peer, join->seats);
    } else if (!room && !join->create) {
        peer_refuse(hall, peer, REASON_NO_SUCH_ROOM, "there is no room %s on this server", code);
    } else if (room && room_bars(room, peer)) {
        peer_refuse(hall, peer, REASON_KICKED, "the host has barred you from room %s", code);
    } else if (room && !has_place(room, join->seats)) {
        peer_refuse(hall, peer, REASON_LIMIT, "room %s is full, with %d watching", code,
                    MAX_SPECTATORS);
    } else {
        enter(hall, peer, room, code, join);
    }
}

/* Higher is better: a free seat, then no match to wait out, then people to play with. */
static int joinability(const Room *room)
{
    bool has_seat = room_count(room, SEAT_OPEN) > 0;
    return (2 * has_seat + (has_seat && !room->playing)) * (MAX_SEATS + 1) +
           room_count(room, SEAT_PERSON);
}

void lobby_quick_match(Hall *hall, Peer *peer, const Join *join)
{
    Room *best = NULL;
    for (Room *room = hall->rooms; room; room = room->next) {
        bool fits = room->settings.listed && room->settings.game == join->settings.game &&
                    room != peer->room && room_count(room, SEAT_OPEN) >= join->seats &&
                    has_place(room, join->seats) && !room_bars(room, peer);
        if (fits && (!best || joinability(room) >= joinability(best))) {
            best = room;
        }
    }

    Join listed = *join;
    listed.settings.listed = true;
    if (may_join(hall, peer)) {
        enter(hall, peer, best, "", &listed);
    }
}

static RoomListing listing_of(const Room *room)
{
    RoomListing listing = {
        .game = room->settings.game,
        .seat_count = room->settings.seat_count,
        .players = room_taken_seats(room),
        .spectators = room_spectators(room),
        .playing = room->playing,
    };
    memcpy(listing.code, room->code, CODE_SIZE);
    memcpy(listing.name, room->settings.name, NAME_SIZE);
    return listing;
}

void hall_list_rooms(const Hall *hall, RoomList *list)
{
    /* An insertion sort, with one place more for the room that falls off the end. */
    const Room *best[MAX_LISTED_ROOMS + 1];
    int ranks[MAX_LISTED_ROOMS + 1];
    int count = 0;
    for (const Room *room = hall->rooms; room; room = room->next) {
        if (!room->settings.listed) {
            continue;
        }
        int rank = joinability(room);
        int place = count;
        for (; place > 0 && ranks[place - 1] < rank; place--) {
            best[place] = best[place - 1];
            ranks[place] = ranks[place - 1];
        }
        best[place] = room;
        ranks[place] = rank;
        count = int_min(count + 1, MAX_LISTED_ROOMS);
    }

    for (list->count = 0; list->count < count; list->count++) {
        list->rooms[list->count] = listing_of(best[list->count]);
    }
}

static void compose_list(Hall *hall)
{
    Reply reply = {.kind = REPLY_ROOMS};
    hall_list_rooms(hall, &reply.rooms);
    hall_compose(hall, &reply);
}

void lobby_show(Hall *hall, const Peer *peer)
{
    compose_list(hall);
    peer_send_scratch(hall, peer, LANE_RELIABLE);
}

void lobby_note_change(Hall *hall)
{
    hall->lobby_changed = true;
    hall_wake(hall, hall->lobby_published_at + LIST_INTERVAL > hall->now
                        ? hall->lobby_published_at + LIST_INTERVAL
                        : hall->now);
}

void lobby_do_chores(Hall *hall)
{
    if (!hall->lobby_changed) {
        return;
    }
    if (hall->now < hall->lobby_published_at + LIST_INTERVAL) {
        lobby_note_change(hall);
        return;
    }

    hall->lobby_changed = false;
    hall->lobby_published_at = hall->now;
    compose_list(hall);
    for (const Peer *peer = hall->peers; peer; peer = peer->next) {
        if (peer->status == PEER_ONLINE && !peer->room) {
            peer_send_scratch(hall, peer, LANE_RELIABLE);
        }
    }
}
