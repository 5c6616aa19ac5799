/* The drawing in a .map file. */
#pragma once

#include "game/tanks/map_draft.h"

enum {
    MAX_DRAWING_ROWS = 2 * MAZE_MAX_SIDE + 1,
    /* A post, and the three characters of a cell. */
    CELL_COLUMNS = 4,
};

/* How each kind is drawn: between two posts, and between two cells of a row. */
extern const char *const LEVEL_EDGES[EDGE_KINDS];
extern const char UPRIGHT_EDGES[EDGE_KINDS];

/* Without its line end and its trailing spaces. It borrows from the file. */
typedef struct MapLine {
    const char *text;
    int length;
    int indent;
    int number;
} MapLine;

typedef struct MapReader {
    const char *name;
    MapDraft *draft;
    Error *error;
    int crate_lines; /* that have been read */
    int row_count;
    MapLine rows[MAX_DRAWING_ROWS]; /* of the drawing */
} MapReader;

/* Puts "FILE:LINE:COLUMN: " before the reader's error. `offset` counts from 0 within the line.
 * Returns false. */
bool map_reader_locate(const MapReader *reader, MapLine line, int offset);
/* The same, after an error_say. */
#define map_reader_fail(reader, line, offset, ...) \
    (error_say((reader)->error, __VA_ARGS__), map_reader_locate(reader, line, offset))

/* Fills in the draft's size, edges and marks from the rows. */
bool map_read_drawing(const MapReader *reader);
