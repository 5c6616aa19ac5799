#include "server/rooms/phase.h"

#include "server/rooms/seating.h"

#include <assert.h>

enum {
    COUNTDOWN = 5 * SECOND
};

/* Whether it would count down, but for the host's hold. It waits for anyone who has dropped, for
 * a host who is on another page, and for levels that are on their way. */
static bool is_ready(const Room *room)
{
    if (room->levels.upload.playlist) {
        return false;
    }
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        const Member *owner = room->seats[seat].owner;
        if (owner && (!owner->connection || (owner == room->host && owner->stay.away))) {
            return false;
        }
    }
    return seating_count(room, SEAT_OPEN) == 0 ||
           (room->quick && seating_count(room, SEAT_PERSON) > 0);
}

RoomPhase room_phase(const Room *room)
{
    if (room->playing) {
        return ROOM_PLAYING;
    }
    if (room->starts_at != NEVER) {
        return ROOM_STARTING;
    }
    return is_ready(room) ? ROOM_HELD : ROOM_WAITING;
}

static void update_countdown(Room *room, int64_t now)
{
    if (room->playing || room->held || !is_ready(room)) {
        room->starts_at = NEVER;
    } else if (room->starts_at == NEVER) {
        room->starts_at = (room->results_end_at > now ? room->results_end_at : now) + COUNTDOWN;
    }
}

void room_mark_changed(Room *room, RoomContext *context)
{
    assert(seating_is_consistent(room));
    update_countdown(room, context->now);

    room->view_is_stale = true;
    room->revision++;
    room_output_add(&context->output, (RoomEffect){.kind = ROOM_EFFECT_CHANGED});
    room_output_add(&context->output, (RoomEffect){ROOM_EFFECT_WAKE, .time = context->now});
    if (room->settings.listed) {
        room_output_add(&context->output, (RoomEffect){.kind = ROOM_EFFECT_LISTING_CHANGED});
    }
}
