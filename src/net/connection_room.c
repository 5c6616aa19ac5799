#include "net/connection_room.h"

#include "net/connection_levels.h"
#include "net/connection_private.h"
#include "net/reconnection.h"

#include <string.h>

static void forget_room(ServerConnection *connection)
{
    connection->in_room = false;
    connection->streaming = false;
    connection->suspended = false;
    connection->missed_ticks = false;
    connection->awaiting_snapshot = false;
    connection_levels_forget_room(connection);
    chat_log_leave_room(&connection->chat);
    connection->address.code[0] = '\0';
}

/* The server does not know what its clients have, so it is the client that leaves. */
static void abandon_room(ServerConnection *connection, const Missing *missing)
{
    connection->room.unplayable = true;
    Refusal refusal = {.reason = REASON_VERSION};
    error_say(
        &refusal.error,
        "the room needs {cause}, which this Bankshot does not have; update Bankshot, or choose another room",
        ARG_CAUSE(missing));
    if (connection->updates_itself) {
        memcpy(connection->address.code, connection->room.code, CODE_SIZE);
        connection_end(connection, &refusal);
        return;
    }

    connection_report(connection, &refusal);
    forget_room(connection);
    connection->abandoning_room = true;
    connection_send(connection, &(Request){.kind = REQUEST_LEAVE});
}

/* A match that has ended while the client was away is still there to be asked for. */
static void ask_for_missed_ending(ServerConnection *connection)
{
    if (connection->missed_ticks && connection->room.phase != ROOM_PLAYING) {
        connection->missed_ticks = false;
        if (connection->room.ending != ENDING_NONE) {
            connection->awaiting_snapshot = true;
            connection_send(connection, &(Request){.kind = REQUEST_SNAPSHOT});
        }
    }
}

static void handle_room(ServerConnection *connection, const RoomView *room, const Missing *missing)
{
    reconnection_handle_answer(connection);
    if (missing_any(missing)) {
        memcpy(connection->room.code, room->code, CODE_SIZE);
        abandon_room(connection, missing);
        return;
    }

    connection->in_room = true;
    connection->room = *room;
    connection->room_heard_at = connection->now;
    connection->streaming &= room->phase == ROOM_PLAYING;
    memcpy(connection->address.code, room->code, CODE_SIZE);
    connection_levels_follow_room(connection);
    ask_for_missed_ending(connection);
}

/* Returns false if it is malformed. */
static bool handle_level_piece(ServerConnection *connection, LevelPiece piece)
{
    Missing missing = {0};
    bool well_formed = connection_levels_handle_piece(connection, piece, &missing);
    if (missing_any(&missing)) {
        abandon_room(connection, &missing);
    }
    return well_formed;
}

/* Returns false if it is malformed. */
static bool handle_snapshot(ServerConnection *connection, Reader *in)
{
    /* A client that has missed the whole of a match may never have had its level. */
    Hash hash = snapshot_peek_level(*in);
    Span level = connection_levels_find(connection, hash);
    if (hash != NO_LEVEL && level.size == 0) {
        connection->awaiting_snapshot = false;
        return true;
    }

    Snapshot snapshot;
    Missing missing;
    if (!snapshot_read(&snapshot, in, level, connection->games, &missing)) {
        if (missing_any(&missing)) {
            abandon_room(connection, &missing);
        }
        return missing_any(&missing);
    }

    predicted_match_start(&connection->predicted, &snapshot);
    connection->levels.of_match = snapshot.level;
    memset(&connection->outbox, 0, sizeof connection->outbox);
    connection->pacer = pacer_start(snapshot.tick, connection->now, connection->round_trip);
    connection->snapshots++;
    connection->streaming = connection->room.phase == ROOM_PLAYING;
    connection->missed_ticks = false;
    connection->awaiting_snapshot = false;
    connection->suspended = false;
    if (!snapshot.recorded && connection->streaming) {
        connection_send(connection, &(Request){.kind = REQUEST_RECORDING});
    }
    return true;
}

static void handle_recording(ServerConnection *connection, RecordingPiece piece, const Reader *rest)
{
    Span bytes = {rest->data + rest->position, reader_remaining(rest)};
    if (connection->predicted.started && piece.epoch == connection->predicted.epoch &&
        predicted_match_add_recording(&connection->predicted, bytes, piece.last)) {
        connection_send(connection, &(Request){.kind = REQUEST_RECORDING});
    }
}

static void handle_arrival(ServerConnection *connection, const Arrival *arrival)
{
    if (connection->streaming && !connection->suspended) {
        predicted_match_expect(&connection->predicted, arrival,
                               arrival->member == connection->self.member);
    }
}

void connection_room_handle_ticks(ServerConnection *connection, const Ticks *ticks, Lane lane)
{
    if (!connection->streaming || connection->suspended ||
        ticks->epoch != connection->predicted.epoch) {
        return;
    }
    if (ticks->through > connection->predicted.known_tick) {
        pacer_add_sample(&connection->pacer, ticks->clock_offset);
        /* A match's last ticks always come by the reliable lane, which says nothing of the other.
         */
        connection->lane =
            lane == LANE_FAST ? lane : connection->wire.type->best_lane(connection->wire.self);
    }
    outbox_acknowledge(&connection->outbox, ticks->inputs_received);
    predicted_match_receive(&connection->predicted, ticks);
}

static bool is_from_room(ReplyKind kind)
{
    return kind == REPLY_ROOM || kind == REPLY_SNAPSHOT || kind == REPLY_RECORDING ||
           kind == REPLY_CHAT || kind == REPLY_NOTICE || kind == REPLY_ARRIVAL ||
           kind == REPLY_LEVEL_WANTED || kind == REPLY_LEVEL_PIECE;
}

bool connection_room_handle_reply(ServerConnection *connection, const Reply *reply, Reader *rest)
{
    if (connection->abandoning_room && is_from_room(reply->kind)) {
        return true;
    }

    switch (reply->kind) {
    case REPLY_LEFT:
        connection->abandoning_room = false;
        forget_room(connection);
        if (reply->refusal.error.text[0] != '\0') {
            connection_report(connection, &reply->refusal);
        }
        return true;
    case REPLY_ROOM:
        handle_room(connection, &reply->room, &reply->missing);
        return true;
    case REPLY_INVITATION:
        connection->invitation = reply->invitation;
        return true;
    case REPLY_RECORDING:
        handle_recording(connection, reply->piece, rest);
        return true;
    case REPLY_CHAT:
        chat_log_add(&connection->chat, &reply->chat, connection->now);
        return true;
    case REPLY_NOTICE:
        chat_log_add_notice(&connection->chat, &reply->notice, connection->self.member,
                            connection->now);
        return true;
    case REPLY_ARRIVAL:
        handle_arrival(connection, &reply->arrival);
        return true;
    case REPLY_LEVEL_WANTED:
        connection_levels_handle_wanted(connection, reply->wanted);
        return true;
    case REPLY_LEVEL_PIECE:
        return handle_level_piece(connection, reply->level_piece);
    case REPLY_SNAPSHOT:
        return handle_snapshot(connection, rest);
    default:
        return false;
    }
}

/* A crash can take a room that has only just been made, so whoever asked for that asks again. */
void connection_room_rejoin(ServerConnection *connection, int seats)
{
    const Reconnection *reconnection = &connection->reconnection;
    Request request = {REQUEST_JOIN, .join = reconnection->join};
    request.join.create &= reconnection->join_kind == REQUEST_JOIN;
    request.join.offer.count = 0;
    if (request.join.create && connection->levels.offer_status != OFFER_NONE) {
        request.join.offer = connection->levels.offer;
    }
    request.join.seats = seats;
    request.join.redirected[0] = '\0';
    memcpy(request.join.code, connection->room.code, CODE_SIZE);
    forget_room(connection);
    connection_send(connection, &request);
}
