/* A room's playlist, the levels that its host has brought, as both ends of a connection know it.
 *
 * A level travels as its packed bytes, the same way in both directions: the end that lacks it asks
 * for a batch, and the other answers with a few pieces. */
#pragma once

#include "base/codec.h"
#include "game/level_facts.h"
#include "match/config.h"

enum {
    MAX_ONLINE_LEVEL_SIZE = 64 * 1024,
    MAX_ONLINE_TILES = 200000,
    MAX_ONLINE_ENTITIES = 4000,
    MAX_PLAYLIST_LEVELS = 16,
    MAX_PLAYLIST_SIZE = 256 * 1024,

    LEVEL_PIECE_SIZE = 4000,
    LEVEL_BATCH_SIZE = 4 * LEVEL_PIECE_SIZE,
};

#define NO_LEVEL ((Hash)0)
#define UNTITLED_LEVEL N_("Untitled")

/* Never NO_LEVEL. It can be forged, so it tells levels apart only within one room. */
Hash level_hash(Span packed);

typedef struct LevelRef {
    Hash hash;
    int size;
} LevelRef;

/* What a host says of a level before sending any of it. */
typedef struct LevelSummary {
    LevelRef id;
    int tiles;
    int entities;
} LevelSummary;

/* With no levels, it goes back to the built-in ones, and the rest is unset. */
typedef struct PlaylistOffer {
    const Game *game;
    int count;
    bool keeps_rules; /* the room's settings have the first level's own rules in them already */
    LevelSummary levels[MAX_PLAYLIST_LEVELS];
} PlaylistOffer;

typedef struct PlaylistView {
    int count;    /* with 0, the rules choose a built-in level or none */
    int position; /* of the level that is being played, or is next */
    int serial;   /* goes up with each new playlist */
    LevelRef levels[MAX_PLAYLIST_LEVELS];
    char title[NAME_SIZE]; /* of the level at `position` */
    bool is_uploading;     /* another playlist is on its way from the host */
    int upload_percent;
} PlaylistView;

/* Asks for the batch that starts at `offset`. From a client, an offset of the level's size says
 * that it has the level. */
typedef struct LevelWanted {
    Hash hash;
    int offset;
} LevelWanted;

/* From a host, one with no bytes says that it no longer has the level. */
typedef struct LevelPiece {
    Hash hash;
    int offset;
    Span bytes; /* borrowed from the level, or from the message */
} LevelPiece;

/* Checks all of the bytes, and the limits. `facts` is filled only on success. */
bool level_summarize(const Game *game, Span packed, LevelSummary *summary, LevelFacts *facts,
                     Error *error);
/* Checks what an offer says against the limits. */
bool playlist_offer_check(const PlaylistOffer *offer, Error *error);
/* Summarizes some levels, and checks them as a whole. */
bool playlist_offer_make(PlaylistOffer *offer, const Game *game, const Span levels[], int count,
                         Error *error);

/* The level's place in the playlist, or -1. */
int playlist_view_find(const PlaylistView *view, Hash hash);

/* The piece that starts there. It has no bytes at or past the level's end. */
LevelPiece level_piece_at(Span packed, Hash hash, int offset);

/* Where the batch that starts at `offset` ends. */
static inline int level_batch_end(int offset, int size)
{
    return size - offset < LEVEL_BATCH_SIZE ? size : offset + LEVEL_BATCH_SIZE;
}

/* When reading, this notes in `missing` a game or its levels that this release lacks. */
void code_playlist_offer(Codec codec, PlaylistOffer *offer, Missing *missing);
void code_playlist_view(Codec codec, PlaylistView *view);
void code_level_wanted(Codec codec, LevelWanted *wanted);
/* Its bytes run to the end of the message. */
void code_level_piece(Codec codec, LevelPiece *piece);
