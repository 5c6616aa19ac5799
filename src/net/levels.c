#include "net/levels.h"

#include <assert.h>
#include <string.h>

enum {
    KIBIBYTE = 1024,
    WHOLE = 100
};

Hash level_hash(Span packed)
{
    return hash_add_bytes(HASH_START, packed.data, packed.size) | 1;
}

static bool check_size(size_t size, Error *error)
{
    return size <= MAX_ONLINE_LEVEL_SIZE ||
           error_say(error, "online, a level may take up to {most} KiB, and this one takes {size}",
                     ARG("most", MAX_ONLINE_LEVEL_SIZE / KIBIBYTE),
                     ARG("size", (int64_t)((size + KIBIBYTE - 1) / KIBIBYTE)));
}

static bool check_summary(const LevelSummary *level, Error *error)
{
    if (level->tiles > MAX_ONLINE_TILES) {
        return error_say(
            error,
            NP_("online, a level may have up to {count} tile, and this one has {actual}",
                "online, a level may have up to {count} tiles, and this one has {actual}"),
            ARG("count", MAX_ONLINE_TILES), ARG("actual", level->tiles));
    }
    if (level->entities > MAX_ONLINE_ENTITIES) {
        return error_say(
            error,
            NP_("online, a level may have up to {count} entity, and this one has {actual}",
                "online, a level may have up to {count} entities, and this one has {actual}"),
            ARG("count", MAX_ONLINE_ENTITIES), ARG("actual", level->entities));
    }
    return check_size((size_t)level->id.size, error);
}

/* A game's words may be a sentence, and a refusal is a clause. */
static bool refuse_for_fault(Error *error)
{
    size_t length = strlen(error->text);
    if (length > 0 && error->text[length - 1] == '.') {
        error->text[length - 1] = '\0';
    }
    return error_say(error, "the level cannot be played: {cause}", ARG_CAUSE(error));
}

bool level_summarize(const Game *game, Span packed, LevelSummary *summary, LevelFacts *facts,
                     Error *error)
{
    assert(game->levels);
    if (!check_size(packed.size, error)) {
        return false;
    }
    if (game->levels->measure(packed) == 0) {
        return error_say(error, "the level is damaged, or is from a newer Bankshot");
    }
    if (!game->levels->inspect(packed, facts, error)) {
        return refuse_for_fault(error);
    }
    *summary =
        (LevelSummary){{level_hash(packed), (int)packed.size}, facts->tiles, facts->entities};
    return check_summary(summary, error);
}

bool playlist_offer_check(const PlaylistOffer *offer, Error *error)
{
    int size = 0;
    for (int i = 0; i < offer->count; i++) {
        if (!check_summary(&offer->levels[i], error)) {
            return false;
        }
        for (int earlier = 0; earlier < i; earlier++) {
            if (offer->levels[earlier].id.hash == offer->levels[i].id.hash) {
                return error_say(error, "the same level is in the playlist twice");
            }
        }
        size += offer->levels[i].id.size;
    }
    return size <= MAX_PLAYLIST_SIZE ||
           error_say(error,
                     "a room's levels may take up to {most} KiB together, and these take {size}",
                     ARG("most", MAX_PLAYLIST_SIZE / KIBIBYTE),
                     ARG("size", (size + KIBIBYTE - 1) / KIBIBYTE));
}

bool playlist_offer_make(PlaylistOffer *offer, const Game *game, const Span levels[], int count,
                         Error *error)
{
    if (count > MAX_PLAYLIST_LEVELS) {
        return error_say(
            error,
            NP_("a room may have up to {count} level", "a room may have up to {count} levels"),
            ARG("count", MAX_PLAYLIST_LEVELS));
    }
    *offer = (PlaylistOffer){game, count};
    for (int i = 0; i < count; i++) {
        LevelFacts facts;
        if (!level_summarize(game, levels[i], &offer->levels[i], &facts, error)) {
            return false;
        }
    }
    return playlist_offer_check(offer, error);
}

int playlist_view_find(const PlaylistView *view, Hash hash)
{
    int place = view->count - 1;
    while (place >= 0 && view->levels[place].hash != hash) {
        place--;
    }
    return place;
}

LevelPiece level_piece_at(Span packed, Hash hash, int offset)
{
    LevelPiece piece = {hash, offset};
    if ((size_t)offset < packed.size) {
        piece.bytes = (Span){packed.data + offset,
                             (size_t)int_min((int)packed.size - offset, LEVEL_PIECE_SIZE)};
    }
    return piece;
}

static void code_id(Codec codec, LevelRef *id, int max_size)
{
    codec_u64(codec, &id->hash);
    codec_require(codec, id->hash != NO_LEVEL);
    codec_int(codec, &id->size, 1, max_size);
}

static void code_game_of_levels(Codec codec, const Game **game, Missing *missing)
{
    if (codec.out) {
        buffer_put_string(codec.out, (*game)->name);
        return;
    }
    *game = named_game_read(codec.in, ALL_GAMES, missing);
    if (*game && !(*game)->levels) {
        missing_note_levels(missing, *game);
    }
}

/* A level that is too large is well formed, so that it can be refused in words. */
void code_playlist_offer(Codec codec, PlaylistOffer *offer, Missing *missing)
{
    codec_int(codec, &offer->count, 0, MAX_PLAYLIST_LEVELS);
    if (offer->count == 0) {
        return;
    }

    code_game_of_levels(codec, &offer->game, missing);
    codec_bool(codec, &offer->keeps_rules);
    for (LevelSummary *level = offer->levels; level < offer->levels + offer->count; level++) {
        code_id(codec, &level->id, INT32_MAX);
        codec_int(codec, &level->tiles, 0, INT32_MAX);
        codec_int(codec, &level->entities, 0, INT32_MAX);
    }
}

void code_playlist_view(Codec codec, PlaylistView *view)
{
    codec_bool(codec, &view->is_uploading);
    if (view->is_uploading) {
        codec_int(codec, &view->upload_percent, 0, WHOLE);
    }
    codec_int(codec, &view->count, 0, MAX_PLAYLIST_LEVELS);
    if (view->count == 0) {
        return;
    }

    codec_int(codec, &view->serial, 0, INT32_MAX);
    codec_int(codec, &view->position, 0, view->count - 1);
    codec_string(codec, view->title, NAME_SIZE);
    for (int i = 0; i < view->count; i++) {
        code_id(codec, &view->levels[i], MAX_ONLINE_LEVEL_SIZE);
    }
}

void code_level_wanted(Codec codec, LevelWanted *wanted)
{
    codec_u64(codec, &wanted->hash);
    codec_int(codec, &wanted->offset, 0, MAX_ONLINE_LEVEL_SIZE);
}

void code_level_piece(Codec codec, LevelPiece *piece)
{
    codec_u64(codec, &piece->hash);
    codec_int(codec, &piece->offset, 0, MAX_ONLINE_LEVEL_SIZE);
    if (codec.out) {
        buffer_append(codec.out, piece->bytes.data, piece->bytes.size);
        return;
    }

    Reader *in = codec.in;
    piece->bytes = (Span){in->data + in->position, reader_remaining(in)};
    reader_require(in, piece->bytes.size <= LEVEL_PIECE_SIZE);
    in->position = in->size;
}
