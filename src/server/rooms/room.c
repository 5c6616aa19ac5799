#include "server/rooms/room.h"

#include "base/memory.h"
#include "server/rooms/download.h"
#include "server/rooms/host.h"
#include "server/rooms/idle.h"
#include "server/rooms/match.h"
#include "server/rooms/members.h"
#include "server/rooms/notices.h"
#include "server/rooms/pause.h"
#include "server/rooms/phase.h"
#include "server/rooms/seating.h"
#include "server/rooms/stream.h"
#include "server/rooms/upload.h"
#include "server/rooms/view.h"
#include "server/rooms/visitors.h"
#include "server/rooms/votes.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Room *room_create(RoomContext *context, const char *code, const RoomSettings *settings,
                  const uint64_t *first_seed)
{
    assert(code[0] != '\0' && settings->name[0] != '\0');
    assert(settings->seat_count >= room_settings_contest(settings).min_seats &&
           settings->seat_count <= room_settings_contest(settings).max_seats);

    Room *room = memory_zeroed(sizeof *room);
    snprintf(room->code, CODE_SIZE, "%s", code);
    room->settings = *settings;
    uint32_t drawn_seed = (uint32_t)random_next(&context->seeds);
    room->next_seed = first_seed ? *first_seed : drawn_seed;
    room->starts_at = NEVER;
    room->host_needed_at = NEVER;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        room->holders[seat].visitor = NO_VISITOR;
    }
    room_output_log(&context->output, "room %s opens for %s", code, settings->game->name);
    return room;
}

void room_make_quick(Room *room)
{
    room->quick = true;
}

void room_expect_levels(Room *room, RoomContext *context, const PlaylistOffer *offer,
                        LevelUsage *payer)
{
    assert(room->visitor_count == 0 && offer->count > 0);
    upload_begin(room, context, offer, 0, payer);
}

void room_destroy(Room *room)
{
    assert(room->member_count == 0 && !room->playing);
    room_match_forget(room);
    upload_cancel(room);
    playlist_destroy(room->levels.playlist);
    free(room->visitors);
    free(room);
}

void room_join(Room *room, RoomContext *context, Member *member, int seats)
{
    assert(room_admits(room, member, seats, &(Refusal){0}));
    members_add(room, context, member);
    seating_set_count(room, member, seats);
    room_mark_changed(room, context);

    int taken = seating_count_owned(member);
    room_output_log(&context->output, "client %d joins room %s and takes %d seat%s", member->id,
                    room->code, taken, taken == 1 ? "" : "s");
    room_send_state(room, context, member);
    if (taken > 0) {
        room_notify_deed(room, context, NOTICE_JOINED, member);
    } else {
        room_notify_of_spectator(room, context, NOTICE_CAME_TO_WATCH, member);
    }
}

void room_set_seats(Room *room, RoomContext *context, Member *member, int seats)
{
    assert(members_contain(room, member));
    members_set_seats(room, context, member, seats);
}

void room_leave(Room *room, RoomContext *context, Member *member)
{
    members_send_away(room, context, member, &(Refusal){0});
}

void room_remove(Room *room, RoomContext *context, Member *member)
{
    members_remove(room, context, member, NOTICE_LEFT);
}

void room_member_dropped(Room *room, RoomContext *context, Member *member)
{
    assert(members_contain(room, member) && !member->connection);
    member->stay.dropped_at = context->now;
    room_notify_deed(room, context, NOTICE_DROPPED, member);
    room_mark_changed(room, context);
}

void room_replace_member(Room *room, RoomContext *context, Member *old, Member *replacement)
{
    members_replace(room, old, replacement);
    idle_note_activity(room, replacement, context->now);
    if (replacement->stay.lost_seats > 0) {
        seating_set_count(room, replacement, replacement->stay.lost_seats);
        replacement->stay.lost_seats = 0;
    }

    /* It cannot be sent anything before its welcome. */
    void *connection = replacement->connection;
    replacement->connection = NULL;
    if (!old->connection && !old->stay.loaded) {
        room_notify_deed(room, context, NOTICE_RETURNED, replacement);
    }
    replacement->stay.loaded = false;
    if (strcmp(old->name, replacement->name) != 0) {
        room_member_renamed(room, context, replacement);
    }
    host_welcome_back(room, context, replacement);
    replacement->connection = connection;
    room_mark_changed(room, context);
}

void room_member_renamed(Room *room, RoomContext *context, Member *member)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        room->seats[seat].renamed |=
            room->seats[seat].owner == member && room->seats[seat].in_match;
    }
    room_notify_deed(room, context, NOTICE_RENAMED, member);
    room_mark_changed(room, context);
}

void room_close(Room *room, RoomContext *context, const Refusal *reason)
{
    while (room->member_count > 0) {
        members_send_away(room, context, room->members[room->member_count - 1], reason);
    }
}

void room_abandon(Room *room, RoomContext *context)
{
    if (room->playing) {
        room_match_halt(room, context);
    }
    room->member_count = 0;
    room_output_add(&context->output, (RoomEffect){.kind = ROOM_EFFECT_CLOSED});
}

void room_send_state(Room *room, RoomContext *context, Member *member)
{
    assert(members_contain(room, member));
    room_view_send(room, context, member);
    if (room->playing) {
        room_stream_send_snapshot(room, context, member);
    }
}

/* Round trips are shown only between matches. */
void room_round_trip_changed(Room *room, RoomContext *context)
{
    if (!room->playing) {
        room_mark_changed(room, context);
    }
}

/* If the server cannot afford the match, the countdown begins again. */
static void start_when_due(Room *room, RoomContext *context)
{
    Error error;
    if (context->now >= room->starts_at && !room_match_start(room, context, &error)) {
        if (!room->told_busy) {
            room->told_busy = true;
            room_output_log(&context->output, "room %s cannot start: %s", room->code, error.text);
            room_notify(room, context, NOTICE_SERVER_BUSY, NULL);
        }
        room->starts_at = NEVER;
        room_mark_changed(room, context);
    }
    if (room->starts_at != NEVER) {
        room_output_add(&context->output, (RoomEffect){ROOM_EFFECT_WAKE, .time = room->starts_at});
    }
}

/* Returns false if the room has closed. */
static bool check_absences(Room *room, RoomContext *context)
{
    room->absences_due_at = context->now + SECOND / 2;
    host_check_idle(room, context);
    idle_release_seats(room, context);
    if (!idle_check_room(room, context)) {
        return true;
    }
    room_close(room, context,
               REFUSAL(REASON_CLOSED, "the room has closed, as nobody did anything in it for "
                                      "30 minutes"));
    return false;
}

void room_update(Room *room, RoomContext *context)
{
    if (context->now >= room->absences_due_at && !check_absences(room, context)) {
        return;
    }
    /* A vote, and anything that changes who has one, makes the view stale. */
    if (room->playing && room->view_is_stale) {
        Votes votes = votes_count(room);
        if (votes.cast >= votes.needed) {
            room_match_end(room, context, ENDING_BY_VOTE);
        }
    }
    upload_update(room, context);
    start_when_due(room, context);
    pause_update(room, context);
    if (room->view_is_stale) {
        room_view_broadcast(room, context);
    }
    if (!room->playing) {
        room_stream_send_missed_ending(room, context);
    }
}

void room_transfer_levels(Room *room, RoomContext *context, int *pieces_left)
{
    upload_ask(room, context, pieces_left);
    download_send(room, context, pieces_left);
}

bool room_hold_tick(Room *room)
{
    if (!room->may_hold_tick) {
        return false;
    }
    room->may_hold_tick = false;
    room->tick_held = true;
    return true;
}

void room_tick(Room *room, RoomContext *context)
{
    if (room->tick_held) {
        room->tick_held = false;
        room_match_tick(room, context);
    }
    if (room->playing && room->pause == PAUSE_NONE) {
        room_match_tick(room, context);
    }
}

bool room_put_off_tick(Room *room, const RoomContext *context)
{
    room->tick_put_off = room->is_costly && budget_is_passed(&context->budget, *room->payer);
    return room->tick_put_off;
}

void room_play_put_off_tick(Room *room, RoomContext *context)
{
    if (room->tick_put_off) {
        room->tick_put_off = false;
        room_tick(room, context);
    }
}

const char *room_code(const Room *room)
{
    return room->code;
}

const RoomSettings *room_settings(const Room *room)
{
    return &room->settings;
}

bool room_is_playing(const Room *room)
{
    return room->playing;
}

int64_t room_revision(const Room *room)
{
    return room->revision;
}

int room_rounds(const Room *room)
{
    return room_match_rounds(room);
}

int room_tick_number(const Room *room)
{
    assert(room->playing);
    return room->history.tick;
}

Member *room_member(const Room *room, int index)
{
    return index < room->member_count ? room->members[index] : NULL;
}

int room_seat_total(const Room *room, SeatKind kind)
{
    return seating_count(room, kind);
}

int room_spectator_count(const Room *room)
{
    return seating_spectators(room);
}

RoomListing room_listing(const Room *room)
{
    RoomListing listing = {
        .game = room->settings.game,
        .seat_count = room->settings.seat_count,
        .players = room->settings.seat_count - seating_free(room),
        .spectators = seating_spectators(room),
        .playing = room->playing,
    };
    memcpy(listing.code, room->code, CODE_SIZE);
    memcpy(listing.name, room->settings.name, NAME_SIZE);
    if (room_level(room)) {
        memcpy(listing.level, room_level(room)->title, NAME_SIZE);
    }
    return listing;
}

int room_free_seats(const Room *room)
{
    return seating_free(room);
}

bool room_is_on_offer(const Room *room)
{
    if (!room->settings.listed || room->locked) {
        return false;
    }
    for (int i = 0; i < room->member_count; i++) {
        if (room->members[i]->connection) {
            return true;
        }
    }
    return false;
}

static bool has_space(const Room *room, int seats)
{
    bool will_sit = seats > 0 && seating_free(room) > 0;
    return room->member_count < MAX_MEMBERS &&
           (will_sit || seating_spectators(room) < MAX_SPECTATORS);
}

bool room_admits(const Room *room, const Member *member, int seats, Refusal *refusal)
{
    int visitor = visitors_find(room, member);
    if (visitor != NO_VISITOR && room->visitors[visitor].removal != 0) {
        refusal->reason = REASON_KICKED;
        return error_say(&refusal->error, "the host has barred you from room {room}",
                         ARG("room", room->code));
    }
    if (visitor == NO_VISITOR && (room->locked || !visitors_have_space(room))) {
        refusal->reason = REASON_LOCKED;
        return error_say(&refusal->error, "room {room} is locked; ask its host to unlock it",
                         ARG("room", room->code));
    }
    refusal->reason = REASON_LIMIT;
    return has_space(room, seats) ||
           error_say(&refusal->error,
                     NP_("room {room} is full, with {count} watching",
                         "room {room} is full, with {count} watching"),
                     ARG("room", room->code), ARG("count", MAX_SPECTATORS));
}

bool room_waits_for(const Room *room, const Member *member)
{
    return member->seats != 0 || host_is_owed_room(room, member);
}

int64_t room_keeps_until(const Room *room, const Member *member)
{
    assert(members_contain(room, member) && !member->connection);
    int seconds = host_is_owed_room(room, member) ? HOST_KEPT_SECONDS : SEAT_KEPT_SECONDS;
    return member->stay.dropped_at + (int64_t)seconds * SECOND;
}
