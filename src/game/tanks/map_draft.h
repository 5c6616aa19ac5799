/* A map as it is written or drawn. Unlike a TankMap, it can have too many of a mark, or the same
 * one twice. Files, the editor and packed maps are all checked in this form (map_faults.h). */
#pragma once

#include "game/tanks/map.h"

enum {
    /* Of marks and enemies together in a file, and of each in a draft. */
    MAX_DRAFT_ITEMS = 128
};

/* Where something stands in a file. It is zero if there is no file. */
typedef struct MapSource {
    int line;
    int offset;
} MapSource;

typedef struct MapMark {
    char sign; /* 1 to 8, A, B, H or C */
    int cell;
    WeaponKind supply; /* at a C; WEAPON_CANNON for none */
    MapSource source;
} MapMark;

typedef struct DraftEnemy {
    MapEnemy enemy; /* its seat has a mark */
    MapSource source;
} DraftEnemy;

typedef struct MapDraft {
    TankMap map; /* with no marks and no enemies */
    int mark_count;
    MapMark marks[MAX_DRAFT_ITEMS]; /* by cell, then by sign, then as they came */
    int enemy_count;
    DraftEnemy enemies[MAX_DRAFT_ITEMS]; /* by seat, then as they came */
} MapDraft;

static inline bool sign_is_start(char sign)
{
    return sign >= '1' && sign < '1' + MAX_SEATS;
}

static inline char sign_of_seat(int seat)
{
    return (char)('1' + seat);
}

void draft_clear(MapDraft *draft, int width, int height);
void draft_from_map(MapDraft *draft, const TankMap *map);

static inline bool draft_is_full(const MapDraft *draft)
{
    return draft->mark_count + draft->enemy_count >= MAX_DRAFT_ITEMS;
}

void draft_add_mark(MapDraft *draft, MapMark mark);
void draft_add_enemy(MapDraft *draft, DraftEnemy enemy);

/* The mark with that sign that comes after `passed` others, or NULL. */
const MapMark *draft_find_mark(const MapDraft *draft, char sign, int passed);
/* Whether that is the sign of a start at which enemies come in. */
bool draft_has_enemies_at(const MapDraft *draft, char sign);
/* How many marks a file has room for in a cell: three, and one more on an open east side. */
int draft_cell_capacity(const MapDraft *draft, int cell);

/* Of a draft with faults, this leaves out what a map has no room for. */
void draft_finish(const MapDraft *draft, TankMap *map);
