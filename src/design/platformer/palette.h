/* What can be painted, and what it replaces. The functions are those of a DesignKit. */
#pragma once

#include "design/kit.h"

enum {
    PLATFORMER_PALETTE_SIZE = 16
};

extern const PaletteEntry PLATFORMER_PALETTE[PLATFORMER_PALETTE_SIZE];

void platformer_paint_site(Design *design, Vec site, int value);
Piece platformer_make_piece(const Design *design, const PaletteEntry *entry, int variant, Vec cell);
bool platformer_make_twin(Piece *piece);
void platformer_make_room(Design *design, Piece piece);
bool platformer_admit(const Design *design, Piece *piece, Error *refusal);
bool platformer_piece_is_valid(Piece piece);
Vec platformer_piece_size(Piece piece);
const char *platformer_piece_name(Piece piece);
