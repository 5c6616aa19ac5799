#include "server/rooms/playlist.h"

#include "base/memory.h"
#include "server/names/user_text.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* At most, in a stage. */
    ENTITY_MEMORY = 64
};

/* All its bytes, and for the largest level the copy and the stage that a match has. */
static int memory_for(const PlaylistOffer *offer)
{
    int packed = (int)sizeof(Playlist);
    int playing = 0;
    for (const LevelSummary *level = offer->levels; level < offer->levels + offer->count; level++) {
        packed += level->id.size;
        playing = int_max(playing, level->id.size + level->tiles + ENTITY_MEMORY * level->entities);
    }
    return packed + playing;
}

bool playlist_is_allowed(const PlaylistOffer *offer, const Budget *budget, const LevelUsage *payer,
                         Error *error)
{
    return offer->count == 0 || (playlist_offer_check(offer, error) &&
                                 budget_allows_levels(budget, payer, memory_for(offer), error));
}

Playlist *playlist_create(const PlaylistOffer *offer)
{
    assert(offer->count > 0);
    Playlist *playlist = memory_zeroed(sizeof *playlist);
    playlist->game = offer->game;
    playlist->count = offer->count;
    playlist->memory = memory_for(offer);
    for (int i = 0; i < offer->count; i++) {
        RoomLevel *level = &playlist->levels[i];
        size_t size = (size_t)offer->levels[i].id.size;
        level->summary = offer->levels[i];
        /* A buffer that grew by itself could take twice what is charged. */
        level->bytes = (Buffer){memory_uninitialized(size), .capacity = size};
    }
    return playlist;
}

void playlist_charge(Playlist *playlist, Budget *budget, LevelUsage *payer)
{
    assert(!playlist->payer);
    playlist->budget = budget;
    playlist->payer = payer;
    budget->level_memory += playlist->memory;
    payer->memory += playlist->memory;
}

void playlist_destroy(Playlist *playlist)
{
    if (!playlist) {
        return;
    }
    if (playlist->payer) {
        playlist->budget->level_memory -= playlist->memory;
        playlist->payer->memory -= playlist->memory;
    }
    for (int i = 0; i < playlist->count; i++) {
        buffer_free(&playlist->levels[i].bytes);
    }
    free(playlist);
}

const RoomLevel *playlist_find(const Playlist *playlist, Hash hash)
{
    for (int i = 0; playlist && i < playlist->count; i++) {
        if (playlist->levels[i].summary.id.hash == hash) {
            return &playlist->levels[i];
        }
    }
    return NULL;
}

static bool are_alike(const LevelSummary *a, const LevelSummary *b)
{
    return a->id.hash == b->id.hash && a->id.size == b->id.size && a->tiles == b->tiles &&
           a->entities == b->entities;
}

void playlist_borrow(Playlist *playlist, const Playlist *other)
{
    for (int i = 0; other && other->game == playlist->game && i < playlist->count; i++) {
        RoomLevel *level = &playlist->levels[i];
        const RoomLevel *known = playlist_find(other, level->summary.id.hash);
        if (known && are_alike(&known->summary, &level->summary) &&
            known->bytes.size > level->bytes.size) {
            level->bytes.size = 0;
            buffer_append(&level->bytes, known->bytes.data, known->bytes.size);
            memcpy(level->title, known->title, NAME_SIZE);
            level->costs = known->costs;
        }
    }
}

static bool is_blank(const char *text)
{
    return text[strspn(text, " ")] == '\0';
}

bool room_level_accept(RoomLevel *level, const Game *game, Error *error)
{
    assert(room_level_is_whole(level));
    LevelSummary found;
    LevelFacts facts;
    if (!level_summarize(game, buffer_span(&level->bytes), &found, &facts, error)) {
        return false;
    }
    if (!are_alike(&found, &level->summary)) {
        return error_say(error, "the level is not the one that was offered");
    }

    char hint[sizeof facts.hint];
    const char *title = is_blank(facts.title) ? UNTITLED_LEVEL : facts.title;
    level->costs = facts.costs;
    return user_text_clean(NC_("kind of text", "a level's title"), title, NAME_CHARACTERS,
                           level->title, error) &&
           (is_blank(facts.hint) ||
            user_text_clean(NC_("kind of text", "a level's hint"), facts.hint,
                            FACTS_HINT_CHARACTERS, hint, error));
}
