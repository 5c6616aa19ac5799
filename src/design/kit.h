/* What the editor has to know of a game: its palette, its files, its settings and its checks. How
 * its levels look is in views/design_view.h. All of it is static data. */
#pragma once

#include "design/design.h"
#include "design/findings.h"
#include "game/game.h"

enum {
    MAX_PALETTE_ENTRIES = 24,
    MAX_LEVEL_FILES = 2,
};

typedef enum PaintTarget {
    PAINTS_CELLS,
    PAINTS_EDGES,
    PAINTS_PIECES,    /* one in each cell that a stroke crosses */
    PAINTS_ONE_PIECE, /* for each stroke, where that ends */
} PaintTarget;

/* Its texts are messages. */
typedef struct PaletteEntry {
    const char *name; /* a word or two */
    const char *help; /* one line */
    PaintTarget target;
    int kind; /* of a piece; or the value of a site, to which the variant is added */
    /* NULL, or a choice from 0 to `max`, with its label and its titles. */
    const Option *variants;
} PaletteEntry;

/* Something about a level that is chosen and not drawn, such as its mode. */
typedef struct DesignSetting {
    Option option; /* its label, help and range */
    int value;
    bool in_use; /* it makes a difference as the other settings are */
} DesignSetting;

/* The text of one of a level's files. Both parts are borrowed. */
typedef struct LevelFile {
    const char *name; /* for messages */
    Span text;
} LevelFile;

typedef struct DesignKit {
    const Game *game;
    const char *title; /* a message for its kind of level, as in "Tank map" */

    /* The grid. */
    bool has_edges;
    bool y_up; /* y counts from the bottom */
    Vec min_size;
    Vec max_size;
    int site_values; /* from 0 up to this */
    int max_pieces;
    int field_limits[MAX_DESIGN_FIELDS];
    bool has_hint;

    /* Painting. The most used entries come first. */
    const PaletteEntry *palette;
    int palette_size;
    /* Sets a site that is being painted, and removes whatever cannot be there with it. NULL if
     * design_set_site does. */
    void (*paint_site)(Design *design, Vec site, int value);
    /* What an entry puts in a cell. */
    Piece (*make_piece)(const Design *design, const PaletteEntry *entry, int variant, Vec cell);
    /* Changes a piece into its opposite number in a symmetric level, as one side's flag into the
     * other's. Returns false if it has none. */
    bool (*make_twin)(Piece *piece);
    /* Removes whatever a piece replaces when it is painted. */
    void (*make_room)(Design *design, Piece piece);
    /* Whether a painted or pasted piece can be added. It may be changed to fit, as a start gets a
     * free number. A refusal is a sentence for the player, or empty if it needs none. */
    bool (*admit)(const Design *design, Piece *piece, Error *refusal);
    /* For stored designs, which are not trusted. Its place has been checked. */
    bool (*piece_is_valid)(Piece piece);
    /* In DESIGN_UNITs, and at most one cell. NULL if every piece fills its cell. */
    Vec (*piece_size)(Piece piece);
    /* A message, in which {number} is the variant counted from 1. */
    const char *(*piece_name)(Piece piece);

    /* Settings. The first `quick_settings` are shown beside the level. */
    int setting_count;
    int quick_settings;
    DesignSetting (*setting)(const Design *design, int index);
    void (*change_setting)(Design *design, int index, int value);

    /* Ways to start. Each returns a design that is not yet committed. */
    Design (*start_blank)(void);       /* with the least that makes it playable */
    Design (*generate)(uint64_t seed); /* may be NULL */
    int built_in_count;                /* which game->levels packs, counting from 1 */
    Design (*unpack)(Span packed);     /* only what game->levels has measured */

    /* Playing. Both fail, with a sentence for the player, while the level has an error. The level
     * is the same as its files would give. */
    bool (*pack)(const Design *design, Buffer *packed, Error *error);
    /* The same with its start at or near a cell. NULL in a game that always starts as drawn. */
    bool (*pack_from)(const Design *design, Vec cell, Buffer *packed, Error *error);
    /* How many players it is drawn for. NULL for one. */
    int (*count_players)(const Design *design);
    /* The rules that it is drawn for. NULL for the standard ones. */
    Rules (*rules)(const Design *design);

    /* Files: NAME and each suffix. */
    int file_count;
    const char *suffixes[MAX_LEVEL_FILES];
    size_t max_file_size;
    /* Also reads a level with errors that the checks would show, so that they can be fixed.
     * `title` is for files that have none. On failure, there is nothing to free. */
    bool (*read_files)(const LevelFile files[], const char *title, Design *design, Error *error);
    /* `originals` are the files that it was read from, or are empty. Their comments are kept, and
     * so is the spelling of all that has not changed. */
    void (*write_files)(const Design *design, const Span originals[], Buffer files[]);

    /* Checks. They keep what they have worked out in a zeroed block of `checker_size`, which is for
     * one design only. Each call does at most about a millisecond's work, counted in steps, and
     * brings the findings up to date with the design's revision as far as that goes. */
    size_t checker_size;
    void (*check)(void *checker, const Design *design, Findings *findings);
    void (*free_checker)(void *checker); /* what it points to; may be NULL */
} DesignKit;

/* NULL for a game without an editor. */
const DesignKit *design_kit_of(const Game *game);

/* How many sites a cell takes up along each axis. */
static inline int kit_pitch(const DesignKit *kit)
{
    return kit->has_edges ? 2 : 1;
}

static inline Vec kit_piece_size(const DesignKit *kit, Piece piece)
{
    return kit->piece_size ? kit->piece_size(piece) : (Vec){DESIGN_UNIT, DESIGN_UNIT};
}
