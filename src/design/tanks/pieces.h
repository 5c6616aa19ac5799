/* What the numbers in the design of a tank map mean. Saved designs hold them, so they never change.
 * A site is an EdgeKind, and a piece fills its cell. */
#pragma once

#include "design/design.h"
#include "game/tanks/map.h"

/* Each with its variant. */
typedef enum MapPiece {
    PIECE_START, /* the seat */
    PIECE_FLAG,  /* the side */
    PIECE_HILL,
    PIECE_CRATE, /* the WeaponKind that a mission starts with; WEAPON_CANNON for none */
    PIECE_ENEMY, /* see enemy_variant */
    MAP_PIECE_KINDS,
} MapPiece;

typedef enum MapField {
    FIELD_THEME,
    FIELD_PAR_SECONDS,
    FIELD_PAR_SHOTS,
    /* If its file had no title, a hash of the one that it was given for it. Otherwise 0. */
    FIELD_LENT_TITLE,
} MapField;

enum {
    ENEMY_SEAT_STEP = 256
};

/* The enemies of one cell and one seat are a queue: they come in one after another. The seat is
 * the one that they had in a file, or 0. They get another if it is 0, or is taken. */
static inline int enemy_variant(EnemyKind kind, int seat)
{
    return (int)kind + seat * ENEMY_SEAT_STEP;
}

static inline EnemyKind piece_enemy_kind(Piece piece)
{
    return (EnemyKind)(piece.variant % ENEMY_SEAT_STEP);
}

static inline int piece_enemy_seat(Piece piece)
{
    return piece.variant / ENEMY_SEAT_STEP;
}

static inline bool pieces_share_queue(Piece a, Piece b)
{
    return a.kind == PIECE_ENEMY && b.kind == PIECE_ENEMY && vec_equal(a.at, b.at) &&
           piece_enemy_seat(a) == piece_enemy_seat(b);
}

/* The first enemy of the queue that a piece is in. Any other piece stands for itself. */
static inline int queue_leader(PieceList pieces, int index)
{
    int first = 0;
    while (first < index && !pieces_share_queue(pieces.items[first], pieces.items[index])) {
        first++;
    }
    return first;
}

_Static_assert((int)MAZE_MAX_SIDE <= (int)STRIP_CELLS, "a map is one strip");

static inline PieceList map_pieces(const Design *design)
{
    return strip_pieces(design_strip(design, 0));
}

/* The site of one of a map's edges. */
static inline Vec edge_site(int width, int edge)
{
    int cell = edge_cell(edge);
    bool is_south = edge_side(edge) == SIDE_SOUTH;
    return (Vec){2 * (cell % width) + 1 + !is_south, 2 * (cell / width) + 1 + is_south};
}
