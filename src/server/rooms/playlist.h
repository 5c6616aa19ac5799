/* The levels that a host has given a room, or is giving it, and the memory that they take.
 * A Playlist owns their bytes from playlist_create to playlist_destroy. */
#pragma once

#include "server/rooms/load.h"

typedef struct RoomLevel {
    LevelSummary summary;
    Buffer bytes; /* as many as have come */
    /* These are set once it has been accepted. */
    char title[NAME_SIZE];
    LevelCosts costs;
} RoomLevel;

typedef struct Playlist {
    const Game *game;
    int count;
    RoomLevel levels[MAX_PLAYLIST_LEVELS];
    int memory;
    Budget *budget; /* both are borrowed, and are NULL until it is charged */
    LevelUsage *payer;
} Playlist;

/* Whether the offer is within the limits, and within what the server and that address have left. */
bool playlist_is_allowed(const PlaylistOffer *offer, const Budget *budget, const LevelUsage *payer,
                         Error *error);

/* With none of its bytes yet. */
Playlist *playlist_create(const PlaylistOffer *offer);
/* Counts its memory until it is destroyed. */
void playlist_charge(Playlist *playlist, Budget *budget, LevelUsage *payer);
/* Does nothing with NULL. */
void playlist_destroy(Playlist *playlist);

/* NULL if there is no such level, or no playlist. */
const RoomLevel *playlist_find(const Playlist *playlist, Hash hash);
/* Copies whatever `other` has of its levels. `other` may be NULL. */
void playlist_borrow(Playlist *playlist, const Playlist *other);

static inline bool room_level_is_whole(const RoomLevel *level)
{
    return level->bytes.size == (size_t)level->summary.id.size;
}

/* Checks a level that is whole: that it is as its summary says, can be played, and has only such
 * text as others may be shown. It is safe on any thread. */
bool room_level_accept(RoomLevel *level, const Game *game, Error *error);
