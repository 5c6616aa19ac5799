#include "net/connection_levels.h"

enum {
    WHOLE = 100
};

static bool is_whole(const FetchedLevel *level)
{
    return level->bytes.size == (size_t)level->id.size;
}

static Span find_offered(const ConnectionLevels *levels, Hash hash)
{
    for (int i = 0; i < levels->offer.count; i++) {
        if (levels->offer.levels[i].id.hash == hash) {
            return buffer_span(&levels->offered[i]);
        }
    }
    return (Span){0};
}

/* Its place among the fetched levels, or their count. */
static int find_fetched(const ConnectionLevels *levels, Hash hash)
{
    int place = 0;
    while (place < levels->fetched_count && levels->fetched[place].id.hash != hash) {
        place++;
    }
    return place;
}

Span connection_levels_find(const ServerConnection *connection, Hash hash)
{
    const ConnectionLevels *levels = &connection->levels;
    int place = find_fetched(levels, hash);
    if (place < levels->fetched_count && is_whole(&levels->fetched[place])) {
        return buffer_span(&levels->fetched[place].bytes);
    }
    bool is_of_match = hash != NO_LEVEL && hash == levels->of_match;
    return is_of_match ? connection->predicted.confirmed.config.level : (Span){0};
}

/* NULL if it has not been asked for. */
static const FetchedLevel *find_listed(const ServerConnection *connection, int position)
{
    const PlaylistView *playlist = &connection->room.playlist;
    const ConnectionLevels *levels = &connection->levels;
    int place = find_fetched(levels, playlist->levels[position].hash);
    return position < playlist->count && place < levels->fetched_count ? &levels->fetched[place]
                                                                       : NULL;
}

Span connection_level_at(const ServerConnection *connection, int position)
{
    const FetchedLevel *level = find_listed(connection, position);
    return level && is_whole(level) ? buffer_span(&level->bytes) : (Span){0};
}

int connection_level_percent(const ServerConnection *connection, int position)
{
    const FetchedLevel *level = find_listed(connection, position);
    return level ? WHOLE * (int)level->bytes.size / level->id.size : 0;
}

void connection_keep_offer(ServerConnection *connection, const PlaylistOffer *offer,
                           const Span levels[])
{
    ConnectionLevels *kept = &connection->levels;
    for (int i = 0; i < MAX_PLAYLIST_LEVELS; i++) {
        Buffer copy = {0};
        if (i < offer->count) {
            buffer_append(&copy, levels[i].data, levels[i].size);
        }
        buffer_free(&kept->offered[i]);
        kept->offered[i] = copy;
    }
    kept->offer = *offer;
}

static void forget_requests(ConnectionLevels *levels)
{
    levels->asked = (LevelWanted){0};
    levels->confirmed = NO_LEVEL;
}

void connection_levels_handle_welcome(ServerConnection *connection)
{
    forget_requests(&connection->levels);
    connection->levels.has_had_view = false;
}

static bool is_as_offered(const PlaylistView *playlist, const PlaylistOffer *offer)
{
    bool same = playlist->count == offer->count;
    for (int i = 0; same && i < offer->count; i++) {
        same = playlist->levels[i].hash == offer->levels[i].id.hash;
    }
    return same;
}

/* A server forgets an upload as it stops, and after a crash even one that has just ended. So an
 * offer that stood when the connection broke is made again. */
static void follow_offer(ServerConnection *connection)
{
    ConnectionLevels *levels = &connection->levels;
    const PlaylistView *playlist = &connection->room.playlist;
    bool is_taken = playlist->is_uploading || is_as_offered(playlist, &levels->offer);
    bool is_back = !levels->has_had_view;
    levels->has_had_view = true;

    if (!connection_is_host(connection) || !levels->offer.game) {
        levels->offer_status = OFFER_NONE;
    } else if (is_back && levels->offer_status != OFFER_NONE && !is_taken) {
        connection_send(connection, &(Request){REQUEST_PLAYLIST, .offer = levels->offer});
    } else if (is_taken || levels->offer_status == OFFER_TAKEN) {
        levels->offer_status = is_taken ? OFFER_TAKEN : OFFER_NONE;
    }
}

/* All the levels that are kept are of the room's game, and have been measured as such. */
static void drop_unlisted(ConnectionLevels *levels, const RoomView *room)
{
    int kept = 0;
    for (int i = 0; i < levels->fetched_count; i++) {
        FetchedLevel *level = &levels->fetched[i];
        int place = playlist_view_find(&room->playlist, level->id.hash);
        if (place >= 0 && level->game == room->settings.game) {
            levels->fetched[kept++] = *level;
        } else {
            buffer_free(&level->bytes);
        }
    }
    levels->fetched_count = kept;
}

/* A host has no need to fetch its own level. */
static FetchedLevel *keep_place_for(ServerConnection *connection, LevelRef id)
{
    ConnectionLevels *levels = &connection->levels;
    int place = find_fetched(levels, id.hash);
    FetchedLevel *level = &levels->fetched[place];
    if (place == levels->fetched_count) {
        Span own = find_offered(levels, id.hash);
        *level = (FetchedLevel){connection->room.settings.game, id};
        levels->fetched_count++;
        if (levels->offer.game == level->game && own.size == (size_t)id.size) {
            buffer_append(&level->bytes, own.data, own.size);
        }
    }
    return level;
}

/* For a level that is whole, this tells the server so. That takes the place of any request. */
static void ask_for_rest(ServerConnection *connection, const FetchedLevel *level)
{
    ConnectionLevels *levels = &connection->levels;
    LevelWanted wanted = {level->id.hash, (int)level->bytes.size};
    if (is_whole(level)) {
        levels->asked = (LevelWanted){0};
        levels->confirmed = wanted.hash;
    } else if (levels->asked.hash == wanted.hash) {
        return;
    } else {
        levels->asked = wanted;
    }
    connection_send(connection, &(Request){REQUEST_LEVEL_WANTED, .wanted = wanted});
}

/* The room's level comes first, and then those that follow it. */
static void fetch_next(ServerConnection *connection)
{
    const ConnectionLevels *levels = &connection->levels;
    const PlaylistView *playlist = &connection->room.playlist;
    int count = levels->wants_all ? playlist->count : int_min(playlist->count, 1);
    for (int i = 0; i < count; i++) {
        LevelRef id = playlist->levels[(playlist->position + i) % playlist->count];
        const FetchedLevel *level = keep_place_for(connection, id);
        if (!is_whole(level) || (i == 0 && levels->confirmed != id.hash)) {
            ask_for_rest(connection, level);
        }
        if (!is_whole(level)) {
            return;
        }
    }
}

void connection_fetch_playlist(ServerConnection *connection)
{
    connection->levels.wants_all = true;
    if (connection->in_room && connection->levels.has_had_view) {
        fetch_next(connection);
    }
}

void connection_levels_follow_room(ServerConnection *connection)
{
    ConnectionLevels *levels = &connection->levels;
    const PlaylistView *playlist = &connection->room.playlist;
    follow_offer(connection);
    drop_unlisted(levels, &connection->room);

    /* The server ignores a request that crosses with a new playlist. */
    if (levels->serial != playlist->serial) {
        levels->serial = playlist->serial;
        levels->wants_all = false;
        forget_requests(levels);
    }
    fetch_next(connection);
}

void connection_levels_handle_wanted(ServerConnection *connection, LevelWanted wanted)
{
    Span packed = find_offered(&connection->levels, wanted.hash);
    int end = level_batch_end(wanted.offset, (int)packed.size);
    int offset = wanted.offset;
    do {
        connection_send(
            connection,
            &(Request){REQUEST_LEVEL_PIECE, .piece = level_piece_at(packed, wanted.hash, offset)});
        offset += LEVEL_PIECE_SIZE;
    } while (offset < end);
}

bool connection_levels_handle_piece(ServerConnection *connection, LevelPiece piece,
                                    Missing *missing)
{
    ConnectionLevels *levels = &connection->levels;
    int place = find_fetched(levels, piece.hash);
    FetchedLevel *level = &levels->fetched[place];
    if (place == levels->fetched_count || (size_t)piece.offset != level->bytes.size ||
        is_whole(level)) {
        return true;
    }
    if (piece.offset + (int)piece.bytes.size > level->id.size) {
        return false;
    }

    buffer_append(&level->bytes, piece.bytes.data, piece.bytes.size);
    Span packed = buffer_span(&level->bytes);
    if (is_whole(level) && level_hash(packed) != piece.hash) {
        buffer_free(&level->bytes);
        return false;
    }
    if (is_whole(level) && level->game->levels->measure(packed) == 0) {
        missing_note_newer_level(missing, level->game);
        buffer_free(&level->bytes);
    } else if (piece.hash == levels->asked.hash &&
               (int)packed.size >= level_batch_end(levels->asked.offset, level->id.size)) {
        levels->asked = (LevelWanted){0};
        fetch_next(connection);
    }
    return true;
}

/* A level of one room never stands in for another room's. The offer stays for a join to use. */
void connection_levels_forget_room(ServerConnection *connection)
{
    ConnectionLevels *levels = &connection->levels;
    drop_unlisted(levels, &(RoomView){0});
    forget_requests(levels);
    levels->wants_all = false;
    levels->of_match = NO_LEVEL;
    levels->offer_status = OFFER_NONE;
}

void connection_levels_free(ServerConnection *connection)
{
    connection_levels_forget_room(connection);
    connection_keep_offer(connection, &(PlaylistOffer){0}, NULL);
}
