/* What can be painted on a tank map, and how much of it. design/kit.h describes the functions. */
#pragma once

#include "design/kit.h"

typedef enum MapEntry {
    ENTRY_WALL,
    ENTRY_BRICK,
    ENTRY_FENCE,
    ENTRY_START,
    ENTRY_FLAG,
    ENTRY_HILL,
    ENTRY_CRATE,
    ENTRY_ENEMY,
    MAP_ENTRY_COUNT,
} MapEntry;

extern const PaletteEntry MAP_PALETTE[MAP_ENTRY_COUNT];

Piece map_make_piece(const Design *design, const PaletteEntry *entry, int variant, Vec cell);
bool map_make_twin(Piece *piece);
void map_make_room(Design *design, Piece piece);
bool map_admit(const Design *design, Piece *piece, Error *refusal);
bool map_piece_is_valid(Piece piece);
const char *map_piece_name(Piece piece);
