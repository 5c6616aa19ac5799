/* A level in its two forms. Packed, it is a few canonical bytes, which docs/replays.md describes.
 * As a stage it is one block with no pointers: the header below, followed by its tables. */
#pragma once

#include "base/buffer.h"
#include "base/hash.h"
#include "game/platformer/box_tree.h"
#include "game/platformer/entities.h"

enum {
    LEVEL_MAX_WIDTH = 10000,
    LEVEL_MAX_HEIGHT = 200,
    LEVEL_MAX_ENTITIES = 100000,
    LEVEL_TITLE_CHARACTERS = 24,
    LEVEL_TITLE_SIZE = 4 * LEVEL_TITLE_CHARACTERS + 1,
    SCENERY_KINDS = 12,
};

typedef enum Tile {
    TILE_EMPTY,
    TILE_SOLID,
    TILE_EXIT,
    TILE_FIRST_SCENERY,
    TILE_LEDGE = TILE_FIRST_SCENERY + SCENERY_KINDS, /* solid only from above */
    TILE_BLOCK,                                      /* solid until it is broken */
    TILE_KINDS,
} Tile;

static inline bool tile_is_scenery(Tile tile)
{
    return tile >= TILE_FIRST_SCENERY && tile < TILE_LEDGE;
}

/* Whether such an entity cannot be placed in it. A gift may hide in a block. */
static inline bool tile_buries(Tile tile, EntityKind kind)
{
    return tile == TILE_SOLID || (tile == TILE_BLOCK && ENTITY_TYPES[kind].touch != TOUCH_GIFT);
}

/* Its sky and ground, which make no difference to play. Packed levels hold these numbers. */
typedef enum LevelLook {
    LOOK_CLASSIC,
    LOOK_CAVE,
    LOOK_SNOW,
    LOOK_DESERT,
    LOOK_NIGHT,
    LEVEL_LOOKS,
} LevelLook;

/* As a file has them. */
extern const char *const LOOK_NAMES[LEVEL_LOOKS];

/* What a packed level starts with. */
typedef struct LevelHeader {
    char title[LEVEL_TITLE_SIZE];
    int number; /* in the campaign; 0 for any other level */
    int width;
    int height;
    Vec start;
    int placement_count; /* without the player */
    LevelLook look;
} LevelHeader;

/* `tiles` runs row by row from the top, as in a file. `placements` must be sorted. */
void level_pack(const LevelHeader *header, const uint8_t tiles[],
                const EntityPlacement placements[], Buffer *packed);

/* For qsort. Placements go from left to right, and no two different ones tie. */
int placements_compare(const void *a, const void *b);

/* Checks all of the bytes. Returns the size of their stage, or 0 if they are no level. */
size_t level_measure(Span packed);
/* This and level_unpack take only what level_measure has passed. */
LevelHeader level_header(Span packed);
/* Likewise. `placements` must hold as many as the header says. */
void level_read_placements(Span packed, EntityPlacement placements[]);

typedef struct PlatformerStage {
    LevelHeader level;
    Hash hash; /* of all that makes a difference to play */
    int solid_count;
    bool has_tracks;
    bool has_blocks;
    int seat_count;
    int lives;       /* that each player starts with */
    int limit_ticks; /* 0 for none */
} PlatformerStage;

/* Fills in all of a zeroed stage but the seats and the rules. */
void level_unpack(Span packed, PlatformerStage *stage);

/* For a stage that is built in parts. Its tiles come first, and then each column from the left is
 * indexed, with the placements that are in it. */
size_t stage_size(const LevelHeader *header, int solid_count);
void stage_index_column(PlatformerStage *stage, int x, const EntityPlacement placements[],
                        int count);

/* From left to right. */
static inline const EntityPlacement *stage_placements(const PlatformerStage *stage)
{
    return (const EntityPlacement *)(stage + 1);
}

/* The index of the first placement that is at x or right of it. */
int stage_first_placement_from(const PlatformerStage *stage, int x);

/* The solid entities, which never move: a tree for each column of tiles, from left to right. */
static inline const BoxNode *stage_solids(const PlatformerStage *stage)
{
    return (const BoxNode *)(stage_placements(stage) + stage->level.placement_count);
}

/* For each column of tiles, and one more: how many solid entities are placed to the left of it. */
static inline const int *stage_solids_before(const PlatformerStage *stage)
{
    return (const int *)(stage_solids(stage) + stage->solid_count);
}

/* The solid entities that are placed in one column of tiles. */
static inline BoxTree stage_solids_at(const PlatformerStage *stage, int x)
{
    const int *before = stage_solids_before(stage);
    return (BoxTree){stage_solids(stage) + before[x], before[x + 1] - before[x]};
}

/* Column by column, each from the bottom. */
static inline const uint8_t *stage_tiles(const PlatformerStage *stage)
{
    return (const uint8_t *)(stage_solids_before(stage) + stage->level.width + 1);
}

/* A level has walls at both ends, and nothing above or below it. */
static inline Tile stage_tile(const PlatformerStage *stage, int x, int y)
{
    if (x < 0 || x >= stage->level.width) {
        return TILE_SOLID;
    }
    if (y < 0 || y >= stage->level.height) {
        return TILE_EMPTY;
    }
    return (Tile)stage_tiles(stage)[x * stage->level.height + y];
}
