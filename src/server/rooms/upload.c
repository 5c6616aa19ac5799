#include "server/rooms/upload.h"

#include "server/rooms/phase.h"
#include "server/rooms/rotation.h"

enum {
    MAX_SILENCE = SEAT_KEPT_SECONDS * SECOND,
    /* Each report is a message to every member. */
    PROGRESS_INTERVAL = SECOND / 2,
    WHOLE = 100,
};

/* NULL once all are whole. */
static RoomLevel *next_level(Playlist *playlist)
{
    for (int i = 0; i < playlist->count; i++) {
        if (!room_level_is_whole(&playlist->levels[i])) {
            return &playlist->levels[i];
        }
    }
    return NULL;
}

void upload_cancel(Room *room)
{
    playlist_destroy(room->levels.upload.playlist);
    room->levels.upload = (Upload){0};
}

static void finish(Room *room, RoomContext *context)
{
    Upload upload = room->levels.upload;
    room->levels.upload = (Upload){0};
    rotation_begin(room, context, upload.playlist, upload.keeps_rules);
}

void upload_begin(Room *room, RoomContext *context, const PlaylistOffer *offer, int visitor,
                  LevelUsage *payer)
{
    Playlist *playlist = offer->count > 0 ? playlist_create(offer) : NULL;
    if (playlist) {
        playlist_borrow(playlist, room->levels.playlist);
        playlist_borrow(playlist, room->levels.upload.playlist);
        playlist_charge(playlist, &context->budget, payer);
    }

    upload_cancel(room);
    room->levels.upload = (Upload){playlist, offer->keeps_rules, visitor, .heard_at = context->now,
                                   .reported_at = context->now};
    if (!playlist || !next_level(playlist)) {
        finish(room, context);
    }
}

/* The start is held, so that nobody plays a level that the host did not mean. */
static void give_up(Room *room, RoomContext *context, const Error *why)
{
    upload_cancel(room);
    room->held = true;
    room_output_log(&context->output, "room %s refuses a level: %s", room->code, why->text);
    room_output_reply(&context->output, room->host,
                      &(Reply){REPLY_REFUSED, .refusal = {REASON_LEVEL, *why}});
    room_mark_changed(room, context);
}

static bool was_asked_for(const Upload *upload, const Member *sender, LevelPiece piece)
{
    const RoomLevel *level = upload->playlist ? next_level(upload->playlist) : NULL;
    return level && sender->id == upload->asked_member && piece.hash == level->summary.id.hash &&
           (size_t)piece.offset == level->bytes.size;
}

static bool add_piece(RoomLevel *level, const Game *game, LevelPiece piece, Error *error)
{
    if (piece.bytes.size == 0) {
        return error_say(error, "the levels did not all reach the server; choose them again");
    }
    if ((int)piece.bytes.size != int_min(level->summary.id.size - piece.offset, LEVEL_PIECE_SIZE)) {
        return error_say(error, "a piece of the level has the wrong size");
    }
    buffer_append(&level->bytes, piece.bytes.data, piece.bytes.size);
    return !room_level_is_whole(level) || room_level_accept(level, game, error);
}

static void finish_batch(Room *room, RoomContext *context)
{
    Upload *upload = &room->levels.upload;
    upload->asked_member = 0;
    if (context->now - upload->reported_at >= PROGRESS_INTERVAL) {
        upload->reported_at = context->now;
        room->view_is_stale = true;
    }
    room_output_add(&context->output, (RoomEffect){ROOM_EFFECT_WAKE, .time = context->now});
}

void upload_receive(Room *room, RoomContext *context, Member *sender, LevelPiece piece)
{
    Upload *upload = &room->levels.upload;
    if (sender != room->host || !was_asked_for(upload, sender, piece)) {
        return;
    }

    Error error;
    RoomLevel *level = next_level(upload->playlist);
    upload->heard_at = context->now;
    if (!add_piece(level, upload->playlist->game, piece, &error)) {
        give_up(room, context, &error);
    } else if (!next_level(upload->playlist)) {
        finish(room, context);
        room_mark_changed(room, context);
    } else if ((int)level->bytes.size == upload->asked_until) {
        finish_batch(room, context);
    }
}

void upload_update(Room *room, RoomContext *context)
{
    const Upload *upload = &room->levels.upload;
    if (!upload->playlist) {
        return;
    }
    if (room->host->stay.visitor != upload->visitor) {
        upload_cancel(room);
        room_mark_changed(room, context);
    } else if (context->now - upload->heard_at >= MAX_SILENCE) {
        Error why;
        error_say(&why, "the levels took too long to reach the server; choose them again");
        give_up(room, context, &why);
    }
}

/* A host who has reconnected is a new member, and is asked again. */
void upload_ask(Room *room, RoomContext *context, int *pieces_left)
{
    Upload *upload = &room->levels.upload;
    Member *host = room->host;
    if (!upload->playlist || !host->connection || host->stay.visitor != upload->visitor ||
        upload->asked_member == host->id) {
        return;
    }

    const RoomLevel *level = next_level(upload->playlist);
    LevelWanted wanted = {level->summary.id.hash, (int)level->bytes.size};
    int end = level_batch_end(wanted.offset, level->summary.id.size);
    upload->heard_at = context->now;
    if (!level_usage_take_batch(host->address_levels, end - wanted.offset, pieces_left,
                                context->now)) {
        room_output_add(&context->output, (RoomEffect){ROOM_EFFECT_WAKE, .time = context->now});
        return;
    }
    upload->asked_member = host->id;
    upload->asked_until = end;
    room_output_reply(&context->output, host, &(Reply){REPLY_LEVEL_WANTED, .wanted = wanted});
}

int upload_percent(const Room *room)
{
    const Playlist *playlist = room->levels.upload.playlist;
    int size = 0;
    int arrived = 0;
    for (int i = 0; playlist && i < playlist->count; i++) {
        size += playlist->levels[i].summary.id.size;
        arrived += (int)playlist->levels[i].bytes.size;
    }
    return WHOLE * arrived / int_max(size, 1);
}
