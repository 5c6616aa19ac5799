/* Reflections within a region that starts at the origin. */
#pragma once

#include "design/kit.h"

typedef enum Mirror {
    MIRROR_NONE,
    MIRROR_X,    /* left and right change places */
    MIRROR_Y,    /* top and bottom do */
    MIRROR_TURN, /* both, which is half a turn */
    MIRROR_COUNT,
} Mirror;

/* For a place from 0 to `last`. */
static inline Vec mirror_place(Mirror mirror, Vec place, Vec last)
{
    return (Vec){mirror & MIRROR_X ? last.x - place.x : place.x,
                 mirror & MIRROR_Y ? last.y - place.y : place.y};
}

/* `size` is in cells. A piece that reaches past the far side ends up at the near one. */
static inline Piece mirror_piece(Mirror mirror, const DesignKit *kit, Piece piece, Vec size)
{
    Vec last = vec_subtract(cell_corner(size), kit_piece_size(kit, piece));
    Vec at = mirror_place(mirror, piece.at, last);
    piece.at = (Vec){int_max(at.x, 0), int_max(at.y, 0)};
    piece.aim = mirror_place(mirror, piece.aim, (Vec){0, 0});
    return piece;
}
