/* Keeps a room's members up to date, and counts down to its match. */
#include "server/room.h"

#include <stdio.h>
#include <string.h>

enum {
    COUNTDOWN = 5 * SECOND
};

/* Changes are told at the next chores, so that a burst of them makes one message. */
void room_note_change(Hall *hall, Room *room)
{
    bool ready = !room->playing && !room->held && room_count(room, SEAT_OPEN) == 0;
    if (!ready) {
        room->starts_at = NEVER;
    } else if (room->starts_at == NEVER) {
        room->starts_at =
            (room->rests_until > hall->now ? room->rests_until : hall->now) + COUNTDOWN;
    }

    room->changed = true;
    hall_wake(hall, hall->now);
    if (room->settings.listed) {
        lobby_note_change(hall);
    }
}

static RoomPhase phase_of(const Room *room)
{
    if (room->playing) {
        return ROOM_PLAYING;
    }
    if (room->starts_at != NEVER) {
        return ROOM_STARTING;
    }
    return room_count(room, SEAT_OPEN) == 0 ? ROOM_HELD : ROOM_WAITING;
}

static SeatView seat_view(const Room *room, const Seat *seat)
{
    SeatView view = {.kind = seat->kind};
    if (seat->kind == SEAT_BOT) {
        snprintf(view.name, NAME_SIZE, "%s", seat->bot->title);
    } else if (seat->kind == SEAT_PERSON) {
        const Peer *owner = seat->owner;
        memcpy(view.name, owner->name, NAME_SIZE);
        view.member = owner->id;
        view.slot = seat->slot;
        view.dropped = owner->status == PEER_DROPPED;
        view.ping = owner->round_trip;
        view.wins = owner->wins[game_index(room->settings.game)];
    }
    return view;
}

static void compose_view(Hall *hall, const Room *room)
{
    Reply reply = {
        REPLY_ROOM,
        .room = {.settings = room->settings, .phase = phase_of(room), .host = room->host->id}};
    RoomView *view = &reply.room;
    memcpy(view->code, room->code, CODE_SIZE);
    view->starts_in =
        view->phase == ROOM_STARTING ? int_max((int)(room->starts_at - hall->now), 0) : 0;
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        view->seats[seat] = seat_view(room, &room->seats[seat]);
    }

    for (int i = 0; i < room->member_count; i++) {
        const Peer *member = room->members[i];
        if (room_seats_of(room, member) == 0 && view->spectator_count++ < MAX_NAMED_SPECTATORS) {
            view->spectators[view->spectator_count - 1].member = member->id;
            memcpy(view->spectators[view->spectator_count - 1].name, member->name, NAME_SIZE);
        }
    }
    hall_compose(hall, &reply);
}

void room_send_scratch(Hall *hall, const Room *room)
{
    for (int i = 0; i < room->member_count; i++) {
        peer_send_scratch(hall, room->members[i], LANE_RELIABLE);
    }
}

void room_publish(Hall *hall, Room *room)
{
    room->changed = false;
    compose_view(hall, room);
    room_send_scratch(hall, room);
}

void room_show(Hall *hall, Peer *peer)
{
    invite_send(hall, peer);
    compose_view(hall, peer->room);
    peer_send_scratch(hall, peer, LANE_RELIABLE);
    if (peer->room->playing) {
        room_send_snapshot(hall, peer);
    }
}

void room_do_chores(Hall *hall, Room *room)
{
    if (hall->now >= room->starts_at) {
        room_start_match(hall, room);
    } else if (room->starts_at != NEVER) {
        hall_wake(hall, room->starts_at);
    }
    if (room->changed) {
        room_publish(hall, room);
    }
}
