#include "server/rooms/stream.h"

#include "server/rooms/holders.h"

#include <assert.h>

enum {
    SNAPSHOT_INTERVAL = SECOND,
    RECORDING_PIECE_INTERVAL = SECOND / 4
};

void room_stream_send_snapshot(Room *room, RoomContext *context, Member *member)
{
    assert(room->has_match);
    feed_restart(&member->feed, &room->history, member->round_trip);
    member->wants_snapshot = false;
    member->awaits_level = room->playing && room->levels.of_match != NO_LEVEL &&
                           member->has_level != room->levels.of_match;
    if (member->awaits_level) {
        return;
    }
    member->snapshot_sent_at = context->now;

    stream_flush(&room->referee.recording);
    size_t recorded = room->referee.recording.bytes.size;
    member->recording_size = recorded > MAX_SENT_RECORDING ? recorded : 0;
    member->recording_sent = 0;
    member->wants_recording = false;

    Snapshot snapshot = {
        .epoch = member->feed.epoch,
        .tick = room->history.tick,
        .frame = room->history.frame,
        .earlier = holders_earlier_record(room),
        .own_seats = holders_seats_of(room, member),
        .own_wins = room_visitor(room, member)->rounds_won,
        .level = room->levels.of_match,
        .match = room->referee.match,
        .recorded = !room->recording_lost,
        .recording = room->referee.recording,
    };
    RoomOutput *output = &context->output;
    snapshot_write(&snapshot, room_output_encode(output, &(Reply){.kind = REPLY_SNAPSHOT}));
    room_output_send(output, member, LANE_RELIABLE);
    room_output_add(output, (RoomEffect){.kind = ROOM_EFFECT_SNAPSHOT_SENT});
}

void room_stream_admit(Room *room, RoomContext *context, Member *member)
{
    if (!member->awaits_level || member->has_level != room->levels.of_match) {
        return;
    }
    room_stream_send_snapshot(room, context, member);
}

static void send_recording_piece(const Room *room, RoomContext *context, Member *member)
{
    const Buffer *recording = &room->referee.recording.bytes;
    member->wants_recording = false;
    if (room->recording_lost || member->recording_size > recording->size) {
        return;
    }

    assert(member->recording_sent < member->recording_size);
    size_t left = member->recording_size - member->recording_sent;
    size_t size = left < RECORDING_PIECE_SIZE ? left : RECORDING_PIECE_SIZE;
    Buffer *message = room_output_encode(
        &context->output, &(Reply){REPLY_RECORDING, .piece = {member->feed.epoch, size == left}});
    buffer_append(message, recording->data + member->recording_sent, size);
    room_output_send(&context->output, member, LANE_RELIABLE);
    member->recording_sent += size;
    member->recording_sent_at = context->now;
}

/* Returns false if the member has more ticks to be sent. */
static bool send_ticks(const Room *room, RoomOutput *output, Member *member, Lane lane)
{
    /* A Reply is large, and this is the server's hottest path, so it is not zeroed. */
    Reply reply;
    reply.kind = REPLY_TICKS;
    if (!feed_next(&member->feed, &room->history, lane, &reply.ticks)) {
        member->wants_snapshot = true;
        return true;
    }
    room_output_encode(output, &reply);
    room_output_send(output, member, lane);
    return reply.ticks.through == room->history.tick;
}

void room_stream_send_due(Room *room, RoomContext *context)
{
    assert(room->playing);
    if (!history_is_send_tick(&room->history)) {
        return;
    }

    for (int i = 0; i < room->member_count; i++) {
        Member *member = room->members[i];
        if (!member->connection || member->awaits_level) {
            continue;
        }
        if (member->wants_recording &&
            context->now - member->recording_sent_at >= RECORDING_PIECE_INTERVAL) {
            send_recording_piece(room, context, member);
        }
        if (member->wants_snapshot &&
            context->now - member->snapshot_sent_at >= SNAPSHOT_INTERVAL) {
            room_stream_send_snapshot(room, context, member);
        } else if (feed_is_due(&member->feed, &room->history, member->seats)) {
            send_ticks(room, &context->output, member, feed_lane(&member->feed));
        }
    }
}

void room_stream_send_missed_ending(Room *room, RoomContext *context)
{
    for (int i = 0; room->has_match && i < room->member_count; i++) {
        Member *member = room->members[i];
        if (member->wants_snapshot &&
            context->now - member->snapshot_sent_at >= SNAPSHOT_INTERVAL) {
            room_stream_send_snapshot(room, context, member);
        }
    }
}

/* A match can end only as an intermission does, and its last ticks are sent at once. A costly match
 * is played a tick at a time, since that is how it is budgeted. */
bool room_stream_may_hold_next_tick(const Room *room)
{
    const Match *match = &room->referee.match;
    return history_is_send_tick(&room->history) && !room->is_costly &&
           !(match->phase == PHASE_INTERMISSION && match->wait <= 1);
}

void room_stream_send_last_ticks(Room *room, RoomContext *context)
{
    assert(room->playing);
    for (int i = 0; i < room->member_count; i++) {
        Member *member = room->members[i];
        for (bool sent = member->awaits_level; !sent;) {
            sent = send_ticks(room, &context->output, member, LANE_RELIABLE);
        }
        member->awaits_level = false;
    }
}

/* NULL if the member has no seat in that slot. */
static Seat *seat_in_slot(Room *room, const Member *member, int slot)
{
    for (int i = 0; i < room->settings.seat_count; i++) {
        if (room->seats[i].owner == member && room->seats[i].slot == slot) {
            return &room->seats[i];
        }
    }
    return NULL;
}

void room_stream_receive_input(Room *room, Member *member, const Input *input, Lane lane)
{
    Feed *feed = &member->feed;
    int now = room->history.tick + room->tick_held;
    if (!room->playing || room->pause != PAUSE_NONE || member->awaits_level ||
        !feed_receive_input(feed, now, input, lane)) {
        return;
    }

    /* A change names one of the sender's own slots, so it cannot press for another's seat. */
    for (int i = feed->inputs_received - input->first; i >= 0 && i < input->count; i++) {
        Seat *seat = seat_in_slot(room, member, input->changes[i].column);
        if (seat && !inbox_add(&seat->inbox, input->changes[i], now)) {
            return;
        }
        member->has_pressed |= seat && input->changes[i].value != 0;
        feed->inputs_received++;
    }
}
