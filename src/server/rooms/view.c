#include "server/rooms/view.h"

#include "server/rooms/host.h"
#include "server/rooms/notices.h"
#include "server/rooms/phase.h"
#include "server/rooms/upload.h"
#include "server/rooms/visitors.h"
#include "server/rooms/votes.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static SeatView seat_view(const Room *room, const Seat *seat, int64_t now)
{
    SeatView view = {.kind = seat->kind, .color = seat->color, .stand_in = seat->stand_in};
    if (seat->kind == SEAT_BOT) {
        snprintf(view.name, NAME_SIZE, "%s", seat->bot->title);
        view.score = seat->bot_wins;
    } else if (seat->kind == SEAT_PERSON) {
        const Member *owner = seat->owner;
        memcpy(view.name, owner->name, NAME_SIZE);
        view.score = room_visitor(room, owner)->wins[seat->slot];
        view.member = owner->id;
        view.slot = seat->slot;
        view.person = room_visitor(room, owner)->person;
        view.dropped = !owner->connection;
        view.kept_for = view.dropped ? int_max((int)(seats_kept_until(room, owner) - now), 0) : 0;
        view.ping = owner->round_trip;
        view.wins = owner->wins[game_index(room->settings.game)];
        view.away = owner->stay.away;
        view.waiting = !seat->in_match;
        view.wants_swap = seat->wanted_team != 0;
        view.voted = owner->stay.voted;
    }
    return view;
}

/* In a crowd, those who are named are the host and those who have spoken last, since they are the
 * ones that anybody may want to mute or remove. */
static bool comes_before(const Room *room, const Member *member, const Member *other)
{
    return other != room->host &&
           (member == room->host || member->stay.spoke_at > other->stay.spoke_at);
}

static void list_spectators(const Room *room, RoomView *view)
{
    /* An insertion sort, with one place more for the one that falls off the end. */
    const Member *named[MAX_NAMED_SPECTATORS + 1];
    int count = 0;
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = room->members[i];
        if (member->seats != 0) {
            continue;
        }
        int place = count;
        for (; place > 0 && comes_before(room, member, named[place - 1]); place--) {
            named[place] = named[place - 1];
        }
        named[place] = member;
        count += count < MAX_NAMED_SPECTATORS;
        view->spectator_count++;
    }

    for (int i = 0; i < count; i++) {
        SpectatorView *spectator = &view->spectators[i];
        *spectator = (SpectatorView){named[i]->id, .person = room_visitor(room, named[i])->person,
                                     .dropped = !named[i]->connection};
        memcpy(spectator->name, named[i]->name, NAME_SIZE);
    }
}

static void describe_playlist(const Room *room, PlaylistView *view)
{
    const Playlist *playlist = room->levels.playlist;
    view->is_uploading = room->levels.upload.playlist != NULL;
    view->upload_percent = upload_percent(room);
    if (!playlist) {
        return;
    }

    view->count = playlist->count;
    view->position = room->levels.position;
    view->serial = room->levels.serial;
    memcpy(view->title, playlist->levels[view->position].title, NAME_SIZE);
    for (int i = 0; i < playlist->count; i++) {
        view->levels[i] = playlist->levels[i].summary.id;
    }
}

static void fill_view(const Room *room, int64_t now, Reply *reply)
{
    assert(room->host);
    Votes votes = votes_count(room);
    reply->kind = REPLY_ROOM;
    RoomView *view = &reply->room;
    *view = (RoomView){
        .settings = room->settings,
        .phase = room_phase(room),
        .pause = room->pause,
        .host = room->host->id,
        .locked = room->locked,
        .quick = room->quick,
        .ending = room->ending,
        .votes = votes.cast,
        .votes_needed = votes.needed,
    };
    memcpy(view->code, room->code, CODE_SIZE);
    if (view->phase == ROOM_STARTING) {
        view->starts_in = int_max((int)(room->starts_at - now), 0);
    } else if (room->pause == PAUSE_COUNTING) {
        view->starts_in = int_max((int)(room->pause_ends_at - now), 0);
    }
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        view->seats[seat] = seat_view(room, &room->seats[seat], now);
    }
    list_spectators(room, view);
    visitors_list_removed(room, view);
    describe_playlist(room, &view->playlist);
}

void room_view_send(const Room *room, RoomContext *context, Member *member)
{
    Reply reply;
    fill_view(room, context->now, &reply);
    room_output_reply(&context->output, member, &reply);
}

void room_view_broadcast(Room *room, RoomContext *context)
{
    Reply reply;
    fill_view(room, context->now, &reply);
    room_broadcast(room, context, &reply);
    room->view_is_stale = false;
}
