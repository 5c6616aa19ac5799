/* Reads a .lvl file. */
#pragma once

#include "game/platformer/draft.h"

enum {
    /* A file with a higher one has the long numbering. */
    LAST_SHORT_CODE = 10000,
    NO_TILE_CODE = -1,
};

/* The first of a tile's codes in that numbering, or NO_TILE_CODE. */
int tile_code(Tile tile, bool long_numbering);

/* Sets the draft's width, height and tiles. */
bool tile_file_read(Draft *draft, Error *error);
