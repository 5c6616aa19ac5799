#include "server/room.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Room *room_create(Hall *hall, Peer *founder, const char *code, const RoomSettings *settings)
{
    Room *room = memory_zeroed(sizeof *room);
    snprintf(room->code, CODE_SIZE, "%s", code);
    room->settings = *settings;
    room->next_seed = (uint32_t)random_next(&hall->random);
    room->host = founder;
    room->starts_at = NEVER;

    room->origin = founder->origin;
    room->origin->holders++;
    room->origin->rooms++;
    room->next = hall->rooms;
    hall->rooms = room;
    hall->figures.rooms++;
    hall_log(hall, "room %s opens for %s", code, settings->game->name);
    return room;
}

static void count_bot(Hall *hall, const Bot *bot, int change)
{
    hall->figures.bots += bot ? change : 0;
    hall->bot_load += change * bot_weight(bot);
}

static void destroy(Hall *hall, Room *room)
{
    room_stop_match(hall, room);
    hall_log(hall, "room %s closes", room->code);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        count_bot(hall, room->seats[seat].bot, -1);
    }
    hall->figures.rooms--;
    room->origin->rooms--;
    room->origin->holders--;

    Room **place = &hall->rooms;
    while (*place != room) {
        place = &(*place)->next;
    }
    *place = room->next;
    free(room);
}

int room_count(const Room *room, SeatKind kind)
{
    int count = 0;
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        count += room->seats[seat].kind == kind;
    }
    return count;
}

int room_taken_seats(const Room *room)
{
    return room->settings.seat_count - room_count(room, SEAT_OPEN);
}

int room_seats_of(const Room *room, const Peer *peer)
{
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        count += room->seats[seat].owner == peer;
    }
    return count;
}

int room_spectators(const Room *room)
{
    int count = room->member_count;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        count -= room->seats[seat].owner && room->seats[seat].slot == 0;
    }
    return count;
}

bool room_bars(const Room *room, const Peer *peer)
{
    for (int i = 0; i < room->bar_count && i < MAX_BARS; i++) {
        const Bar *bar = &room->bars[i];
        if (memcmp(&bar->identity, &peer->identity, sizeof(TokenHash)) == 0 ||
            (!peer->account && memcmp(&bar->network, &peer->origin->network, sizeof(Ip)) == 0)) {
            return true;
        }
    }
    return false;
}

void room_sit(Hall *hall, Peer *peer, int seats)
{
    Room *room = peer->room;
    int taken = int_min(room_seats_of(room, peer), seats);
    for (int i = 0; i < room->settings.seat_count; i++) {
        Seat *seat = &room->seats[i];
        if (seat->owner == peer && seat->slot >= seats) {
            *seat = (Seat){SEAT_OPEN, .account = seat->account};
        } else if (seat->kind == SEAT_OPEN && taken < seats) {
            *seat = (Seat){SEAT_PERSON, peer, .slot = taken++, .account = seat->account};
        }
    }
    room_note_change(hall, room);
}

void room_put_bot(Hall *hall, Room *room, int seat, const Bot *bot)
{
    count_bot(hall, room->seats[seat].bot, -1);
    count_bot(hall, bot, 1);
    room->seats[seat] = (Seat){bot ? SEAT_BOT : SEAT_OPEN, .bot = bot};
    room_note_change(hall, room);
}

void room_admit(Hall *hall, Room *room, Peer *peer, int seats)
{
    peer->room = room;
    room->members[room->member_count++] = peer;
    room_sit(hall, peer, seats);
    int taken = room_seats_of(room, peer);
    hall_log(hall, "client %d joins room %s and takes %d seat%s", peer->id, room->code, taken,
             taken == 1 ? "" : "s");
    room_show(hall, peer);
}

/* The member who has been here longest, of those who are best placed to act. */
static Peer *next_host(const Room *room)
{
    Peer *best = room->members[0];
    int best_rank = -1;
    for (int i = 0; i < room->member_count; i++) {
        Peer *member = room->members[i];
        int rank = 2 * (member->link != NULL) + (room_seats_of(room, member) > 0);
        if (rank > best_rank) {
            best = member;
            best_rank = rank;
        }
    }
    return best;
}

void room_remove(Hall *hall, Peer *peer)
{
    Room *room = peer->room;
    room_sit(hall, peer, 0);
    peer->room = NULL;
    hall_log(hall, "client %d leaves room %s", peer->id, room->code);

    int kept = 0;
    for (int i = 0; i < room->member_count; i++) {
        if (room->members[i] != peer) {
            room->members[kept++] = room->members[i];
        }
    }
    room->member_count = kept;

    if (kept == 0) {
        destroy(hall, room);
    } else if (room->host == peer) {
        room->host = next_host(room);
        room->held = false;
    }
}

void room_show_out(Hall *hall, Peer *peer, const Refusal *why)
{
    room_remove(hall, peer);
    peer_send(hall, peer, &(Reply){REPLY_LEFT, .refusal = why ? *why : (Refusal){0}});
    lobby_show(hall, peer);
}

void room_hand_over(Hall *hall, Peer *from, Peer *to)
{
    Room *room = from->room;
    for (int i = 0; i < room->member_count; i++) {
        room->members[i] = room->members[i] == from ? to : room->members[i];
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        room->seats[seat].owner = room->seats[seat].owner == from ? to : room->seats[seat].owner;
    }
    room->host = room->host == from ? to : room->host;

    to->room = room;
    to->round_trip = from->round_trip;
    from->room = NULL;
    room_note_change(hall, room);
}
