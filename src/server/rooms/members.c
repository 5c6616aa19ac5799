#include "server/rooms/members.h"

#include "server/rooms/host.h"
#include "server/rooms/idle.h"
#include "server/rooms/match.h"
#include "server/rooms/notices.h"
#include "server/rooms/phase.h"
#include "server/rooms/seating.h"
#include "server/rooms/visitors.h"

#include <assert.h>
#include <string.h>

Member *members_find(const Room *room, int id)
{
    for (int i = 0; i < room->member_count; i++) {
        if (room->members[i]->id == id) {
            return room->members[i];
        }
    }
    return NULL;
}

bool members_contain(const Room *room, const Member *member)
{
    return members_find(room, member->id) == member;
}

/* A member says afresh which level it has, in each room and on each connection. */
static void forget_levels(Member *member)
{
    member->wanted = (LevelWanted){0};
    member->has_level = NO_LEVEL;
    member->awaits_level = false;
}

void members_add(Room *room, RoomContext *context, Member *member)
{
    assert(room->member_count < MAX_MEMBERS && !members_find(room, member->id));
    assert(member->id > 0 && member->seats == 0 && member->address_load && member->address_levels);
    member->stay = (MemberStay){.visitor = visitors_enter(room, context, member)};
    memcpy(room_visitor(room, member)->name, member->name, NAME_SIZE);
    member->has_pressed = false;
    member->wants_snapshot = false;
    forget_levels(member);
    idle_note_activity(room, member, context->now);
    room->members[room->member_count++] = member;
    room->host = room->host ? room->host : member;
}

void members_replace(Room *room, Member *old, Member *replacement)
{
    assert(members_contain(room, old) && !members_contain(room, replacement));
    for (int i = 0; i < room->member_count; i++) {
        room->members[i] = room->members[i] == old ? replacement : room->members[i];
    }
    seating_transfer(room, old, replacement);
    room->host = room->host == old ? replacement : room->host;
    room->absent_host = room->absent_host == old ? replacement : room->absent_host;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        room->holders[seat].program |= replacement->program &&
                                       (replacement->seats & seat_bit(seat)) &&
                                       room->seats[seat].in_match;
    }

    forget_levels(replacement);
    replacement->stay = old->stay;
    replacement->chat = old->chat;
    replacement->notices = old->notices;
    replacement->favourite_color = old->favourite_color;
    replacement->round_trip = old->round_trip;
}

void members_set_seats(Room *room, RoomContext *context, Member *member, int seats)
{
    bool was_seated = member->seats != 0;
    member->stay.benched_seats = 0;
    seating_set_count(room, member, seats);
    if (was_seated != (member->seats != 0)) {
        room_notify_deed(room, context, was_seated ? NOTICE_STOOD_UP : NOTICE_SAT_DOWN, member);
    }
    room_mark_changed(room, context);
}

static void close_room(Room *room, RoomContext *context)
{
    if (room->playing) {
        room_match_end(room, context, ENDING_TOO_FEW);
    }
    room_output_log(&context->output, "room %s closes", room->code);
    room_output_add(&context->output, (RoomEffect){.kind = ROOM_EFFECT_CLOSED});
}

void members_remove(Room *room, RoomContext *context, Member *member, RoomNoticeKind notice)
{
    assert(members_contain(room, member));
    bool was_seated = member->seats != 0;
    seating_set_count(room, member, 0);
    room_mark_changed(room, context);
    room_output_log(&context->output, "client %d leaves room %s", member->id, room->code);

    int kept = 0;
    for (int i = 0; i < room->member_count; i++) {
        if (room->members[i] != member) {
            room->members[kept++] = room->members[i];
        }
    }
    room->member_count = kept;
    room->absent_host = room->absent_host == member ? NULL : room->absent_host;

    if (notice == NOTICE_REMOVED) {
        room_notify(room, context, notice, member);
    } else {
        (was_seated ? room_notify_deed : room_notify_of_spectator)(room, context, notice, member);
    }
    if (room->host == member) {
        host_pass_on(room, context);
    }
    if (room->member_count == 0) {
        close_room(room, context);
    }
}

void members_send_away(Room *room, RoomContext *context, Member *member, const Refusal *reason)
{
    members_remove(room, context, member,
                   reason->reason == REASON_KICKED ? NOTICE_REMOVED : NOTICE_LEFT);
    room_output_reply(&context->output, member, &(Reply){REPLY_LEFT, .refusal = *reason});
    room_output_add(&context->output, (RoomEffect){ROOM_EFFECT_MEMBER_LEFT, .member = member});
}
