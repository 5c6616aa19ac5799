#include "server/rooms/download.h"

#include "server/rooms/stream.h"

static void ask_for_turn(Room *room, RoomContext *context)
{
    room->levels.is_wanted = true;
    room_output_add(&context->output, (RoomEffect){ROOM_EFFECT_WAKE, .time = context->now});
}

void download_note_wanted(Room *room, RoomContext *context, Member *member, LevelWanted wanted)
{
    const RoomLevel *level = playlist_find(room->levels.playlist, wanted.hash);
    member->wanted = (LevelWanted){0};
    if (level && wanted.offset < level->summary.id.size) {
        member->wanted = wanted;
        ask_for_turn(room, context);
    } else if (level) {
        member->has_level = wanted.hash;
        room_stream_admit(room, context, member);
    }
}

/* Returns false if the member has to wait. */
static bool send_batch(const Room *room, RoomContext *context, Member *member, int *pieces_left)
{
    LevelWanted wanted = member->wanted;
    const RoomLevel *level = playlist_find(room->levels.playlist, wanted.hash);
    if (!level || !member->connection) {
        member->wanted = (LevelWanted){0};
        return true;
    }
    int end = level_batch_end(wanted.offset, level->summary.id.size);
    if (end > wanted.offset && !level_usage_take_batch(member->address_levels, end - wanted.offset,
                                                       pieces_left, context->now)) {
        return false;
    }

    /* A Reply is large, so it is not zeroed. */
    Reply reply;
    reply.kind = REPLY_LEVEL_PIECE;
    for (int offset = wanted.offset; offset < end; offset += LEVEL_PIECE_SIZE) {
        reply.level_piece = level_piece_at(buffer_span(&level->bytes), wanted.hash, offset);
        room_output_reply(&context->output, member, &reply);
    }
    member->wanted = (LevelWanted){0};
    return true;
}

/* Returns whether none of them has to wait. */
static bool send_to_group(const Room *room, RoomContext *context, bool seated, int *pieces_left)
{
    bool done = true;
    for (int i = 0; i < room->member_count; i++) {
        Member *member = room->members[i];
        if (member->wanted.hash != NO_LEVEL && (member->seats != 0) == seated) {
            done &= send_batch(room, context, member, pieces_left);
        }
    }
    return done;
}

void download_send(Room *room, RoomContext *context, int *pieces_left)
{
    if (!room->levels.is_wanted) {
        return;
    }
    room->levels.is_wanted = false;
    bool players_done = send_to_group(room, context, true, pieces_left);
    if (!send_to_group(room, context, false, pieces_left) || !players_done) {
        ask_for_turn(room, context);
    }
}
