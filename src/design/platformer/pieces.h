/* How a design holds a level of the platformer. A piece is an entity as a line of an .ents file has
 * it, the player included: it is not yet lifted out of the ground, and its aim is its DIR. */
#pragma once

#include "design/design.h"
#include "game/platformer/level.h"

_Static_assert((int)DESIGN_UNIT == (int)TILE, "a piece's place is an entity's");

enum {
    /* In DesignHead.fields. */
    FIELD_LOOK = 0
};

static inline EntityPlacement piece_placement(Piece piece)
{
    return (EntityPlacement){(EntityKind)piece.kind, piece.at, piece.aim};
}

static inline Piece piece_of_placement(EntityPlacement placement)
{
    return (Piece){(int)placement.kind, .at = placement.position, .aim = placement.aim};
}

static inline Box piece_box(Piece piece)
{
    return box_at(ENTITY_TYPES[piece.kind].box, piece.at);
}

/* The cell that the middle of its box is in, which may be just outside the level. */
static inline Vec piece_middle_cell(Piece piece)
{
    Box box = piece_box(piece);
    return (Vec){tile_of((box.min.x + box.max.x) / 2), tile_of((box.min.y + box.max.y) / 2)};
}

/* An empty design with that level's size, title and look. */
Design pieces_begin_design(const struct DesignKit *kit, const LevelHeader *level);

/* Appends an EntityPlacement for each piece, in the order of placements_compare. */
void pieces_list(const Design *design, Buffer *placements);
/* It reorders the placements, which must be within the level. */
void pieces_add(Design *design, Buffer *placements);
