#include "server/rooms/resume.h"

#include "server/rooms/match.h"
#include "server/rooms/pause.h"
#include "server/rooms/phase.h"
#include "server/rooms/seating.h"

#include <assert.h>
#include <stdlib.h>

static void move_member(Room *room, int index, Member *home, int64_t now)
{
    Member *read = room->members[index];
    assert(home->id > 0 && home->address_load && !home->connection);
    read->id = home->id;
    read->address_load = home->address_load;
    read->address_levels = home->address_levels;
    read->stay.loaded = true;
    read->stay.active_at = now;
    read->stay.dropped_at = now;
    /* It has no ticks to be sent, should the match end before it is back. */
    feed_restart(&read->feed, &room->history, 0);

    *home = *read;
    home->seats = 0;
    seating_transfer(room, read, home);
    room->members[index] = home;
    room->host = room->host == read ? home : room->host;
    room->absent_host = room->absent_host == read ? home : room->absent_host;
}

Room *room_resume(SavedRoom *saved, RoomContext *context, Member *const members[], MatchLoad *payer,
                  LevelUsage *level_payer)
{
    Room *room = saved->room;
    for (int i = 0; i < room->member_count; i++) {
        move_member(room, i, members[i], context->now);
    }
    free(saved->members);
    *saved = (SavedRoom){0};

    room->starts_at = NEVER;
    room->host_needed_at = NEVER;
    room->active_at = context->now;
    if (room->levels.playlist) {
        playlist_charge(room->levels.playlist, &context->budget, level_payer);
    }
    if (room->playing) {
        room_match_run(room, context, payer);
        pause_begin(room, context);
        room_output_log(&context->output, "room %s is loaded at tick %d", room->code,
                        room->history.tick);
    } else {
        room_output_log(&context->output, "room %s is loaded", room->code);
    }
    room_mark_changed(room, context);
    return room;
}
