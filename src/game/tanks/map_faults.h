/* What keeps a map from being played. The loader of files, the editor's checks, links and the
 * server all ask here, so they agree. The work is linear in the cells. */
#pragma once

#include "game/tanks/map_draft.h"

enum {
    MAX_MAP_FAULTS = 32
};

typedef enum MapFaultKind {
    FAULT_START_TWICE,
    FAULT_FLAG_TWICE,
    FAULT_TOO_MANY_HILLS,
    FAULT_TOO_MANY_CRATES,
    FAULT_TOO_MANY_SUPPLIES,
    FAULT_TOO_MANY_ENEMIES,
    FAULT_CROWDED_CELL,
    FAULT_TANK_WALLED_IN,
    FAULT_TANK_CUT_OFF,
    FAULT_ENEMY_WALLED_IN,
    FAULT_LONE_FLAG,
    FAULT_FLAG_OUT_OF_REACH,
    FAULT_HILL_OUT_OF_REACH,
    FAULT_CRATE_OUT_OF_REACH,
    FAULT_KINDS,
} MapFaultKind;

typedef struct MapFault {
    MapFaultKind kind;
    MapMark mark; /* at which it is */
} MapFault;

typedef struct MapFaults {
    int count;
    MapFault items[MAX_MAP_FAULTS]; /* any more are left out */
} MapFaults;

void map_find_faults(const MapDraft *draft, MapFaults *faults);

/* For a player: a short sentence without its full stop. */
void map_fault_describe(MapFault fault, Error *words);
/* In the terms of a .map file. */
void map_fault_describe_in_file(MapFault fault, Error *words);

/* Both fail with a sentence for a player: on a fault, or on bytes that are no map. */
bool map_verify_draft(const MapDraft *draft, Error *error);
bool map_verify(Span packed, Error *error);
