/* A level as it is being edited, in terms that fit any game: a grid of sites, and pieces that stand
 * on it. Unlike a packed level, it may be unfinished. A Design owns its memory until design_free.
 *
 * In a game of tiles, each cell is one site. In a game with edges, cell (x, y) is site
 * (2x + 1, 2y + 1), and the sites beside it are its edges. The border is not stored.
 *
 * It is kept in strips of columns, so an edit costs the same in a level of any length. */
#pragma once

#include "base/buffer.h"
#include "base/geometry.h"
#include "game/options.h"

enum {
    /* The side of a cell, in the units of a piece's place. */
    DESIGN_UNIT = 10000,
    STRIP_CELLS = 32,
    DESIGN_TITLE_CHARACTERS = 24,
    DESIGN_HINT_CHARACTERS = 80,
    MAX_DESIGN_FIELDS = 4,
};

/* Cells or sites, from `min` up to but not including `end`. Zeroed, it is empty. */
typedef struct Region {
    Vec min;
    Vec end;
} Region;

static inline Vec region_size(Region region)
{
    return vec_subtract(region.end, region.min);
}

static inline bool region_is_empty(Region region)
{
    return region.end.x <= region.min.x || region.end.y <= region.min.y;
}

static inline bool region_contains(Region region, Vec place)
{
    return place.x >= region.min.x && place.x < region.end.x && place.y >= region.min.y &&
           place.y < region.end.y;
}

/* The least that holds both places. */
static inline Region region_spanning(Vec a, Vec b)
{
    return (Region){{int_min(a.x, b.x), int_min(a.y, b.y)},
                    {int_max(a.x, b.x) + 1, int_max(a.y, b.y) + 1}};
}

static inline Region region_overlap(Region a, Region b)
{
    return (Region){{int_max(a.min.x, b.min.x), int_max(a.min.y, b.min.y)},
                    {int_min(a.end.x, b.end.x), int_min(a.end.y, b.end.y)}};
}

/* Something that stands on the grid, such as a start or an enemy. Its kit says what the numbers
 * mean. Saved designs hold them, so they never change their meaning. */
typedef struct Piece {
    int kind;
    int variant;
    Vec at;  /* its corner with the least x and y, in DESIGN_UNITs; within the level */
    Vec aim; /* a direction or a way to go, which a mirror turns; zero if it has none */
} Piece;

static inline Vec piece_cell(Piece piece)
{
    return (Vec){piece.at.x / DESIGN_UNIT, piece.at.y / DESIGN_UNIT};
}

static inline Vec cell_corner(Vec cell)
{
    return (Vec){cell.x * DESIGN_UNIT, cell.y * DESIGN_UNIT};
}

/* All that is not on the grid. */
typedef struct DesignHead {
    char title[4 * DESIGN_TITLE_CHARACTERS + 1]; /* both may be empty */
    char hint[4 * DESIGN_HINT_CHARACTERS + 1];
    Vec size;                      /* in cells */
    OptionSet given;               /* the game's options for which it has defaults, */
    int values[MAX_OPTIONS];       /* and those; the others are 0 */
    int fields[MAX_DESIGN_FIELDS]; /* the kit's own, each from 0 to its `field_limits` */
} DesignHead;

typedef struct Strip {
    uint8_t *sites; /* column by column; NULL while all are 0 */
    Buffer pieces;  /* by x and then y; those at one place are in the order that they came */
    int revision;   /* the design's, when this last changed */
    /* For commits.h. */
    bool changed;
    Buffer committed;
} Strip;

typedef struct Design {
    const struct DesignKit *kit;
    DesignHead head; /* change it through design_edit_head */
    int revision;    /* goes up with every change */
    int piece_count;
    Buffer strips;  /* any that lie past the level's width are empty */
    Region touched; /* the cells that have changed since the last commit */
    Buffer committed_head;
} Design;

/* An empty level of that many cells, which the kit must allow. */
Design design_create(const struct DesignKit *kit, Vec size);
void design_free(Design *design);

DesignHead *design_edit_head(Design *design);
/* Whatever lies outside the new size must have been cleared. */
void design_set_size(Design *design, Vec size);

static inline Region design_cells(const Design *design)
{
    return (Region){{0, 0}, design->head.size};
}

static inline int design_strip_count(const Design *design)
{
    return BUFFER_COUNT(&design->strips, Strip);
}

static inline const Strip *design_strip(const Design *design, int index)
{
    return (const Strip *)design->strips.data + index;
}

/* Sites. */

/* The sites of some cells, with all their edges. */
Region design_sites_of(const Design *design, Region cells);
/* False outside the level, on its border, and for the post where edges meet. */
bool design_has_site(const Design *design, Vec site);
/* 0, which means empty, where there is no such site. */
int design_site(const Design *design, Vec site);
/* Does nothing where there is no such site. */
void design_set_site(Design *design, Vec site, int value);
/* The sites with that x, from y = 0 to the level's height. It may be NULL if all are 0. */
const uint8_t *design_column(const Design *design, int x);

/* Pieces. */

/* Borrowed until the design changes. */
typedef struct PieceList {
    const Piece *items;
    int count;
} PieceList;

static inline PieceList strip_pieces(const Strip *strip)
{
    return (PieceList){(const Piece *)strip->pieces.data, BUFFER_COUNT(&strip->pieces, Piece)};
}

/* Those whose cell has that x. */
PieceList design_pieces_in_column(const Design *design, int x);

/* It is quickest from left to right, so sort many pieces first. */
void design_add_piece(Design *design, Piece piece);

typedef bool PieceTest(const Piece *piece, const void *context);
/* Removes the pieces whose cell is in the region and that pass the test, which may be NULL. */
void design_remove_pieces(Design *design, Region cells, PieceTest *test, const void *context);

/* Empties the sites of those cells, and removes their pieces. */
void design_clear(Design *design, Region cells);

/* The same for one strip, even past the level's size. */
void design_clear_strip(Design *design, int index);
