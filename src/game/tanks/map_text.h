/* Reads a .map file. docs/maps.md has the format. */
#pragma once

#include "game/tanks/map_draft.h"

enum {
    MAP_MAX_FILE_SIZE = 1 << 20
};

/* An error reads "NAME:LINE:COLUMN: message". */
bool map_parse(const char *name, Span text, TankMap *map, Error *error);

/* The rest is for an editor, which opens a map that has faults and writes it back. */

typedef enum MapLineKind {
    LINE_TITLE,
    LINE_HINT,
    LINE_THEME,
    LINE_SET,
    LINE_PAR,
    LINE_ENEMY,
    LINE_CRATE,
    LINE_ROW, /* of the drawing */
    LINE_KINDS,
} MapLineKind;

extern const char *const MAP_KEYWORDS[LINE_ROW];
/* The word in a `crate` line that passes over a place. */
#define NO_SUPPLY "none"

/* What a line says that is neither blank nor a comment. */
typedef struct MapLineNote {
    int number; /* from 1 */
    MapLineKind kind;
    OptionSet options; /* these three are for lines of their kind */
    MapEnemy enemy;
    WeaponKind supply;
} MapLineNote;

/* Does not look for faults. `notes` gets the MapLineNotes, and may be NULL. */
bool map_parse_draft(const char *name, Span text, MapDraft *draft, Buffer *notes, Error *error);

/* Both parts borrow from the file. */
typedef struct MapRawLine {
    Span text;
    Span end; /* LF, CR, both or nothing */
} MapRawLine;

Span map_skip_byte_order_mark(Span text);
/* The text must not be empty. */
MapRawLine map_take_line(Span *text);
