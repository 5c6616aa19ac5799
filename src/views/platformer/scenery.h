/* The land and the sky. Pictures have TILE_SIDE units to a tile and their y runs downward, so the
 * whole level lies at negative y. */
#pragma once

#include "game/platformer/level.h"
#include "media/canvas.h"

static const float TILE_SIDE = 32;

static inline Point point_from_place(Vec place)
{
    return (Point){(float)place.x / TILE * TILE_SIDE, (float)-place.y / TILE * TILE_SIDE};
}

/* The middle of its bottom. */
static inline Point point_under_box(Box box)
{
    return point_from_place((Vec){box.min.x + (box.max.x - box.min.x) / 2, box.min.y});
}

typedef struct Palette {
    Color zenith;
    Color horizon;
    Color sun;
    Color far;
    Color near;
    Color earth;
    Color turf;
    Color bloom;
    bool starry;
    Color ledge;
    Color block;
    LevelLook look;
} Palette;

/* In palettes.c. The first levels of the campaign have classic palettes of their own. */
const Palette *palette_of(const LevelHeader *level);
const Palette *palette_of_look(LevelLook look);
/* In high contrast every level has one plain look. */
const Palette *palette_on(const Canvas *canvas, const Palette *palette);

/* `at` gets no negative x or y, but may get ones past the level's size. */
typedef struct TileSource {
    Tile (*at)(const void *context, int x, int y);
    const void *context;
} TileSource;

/* What is in the picture, and when. */
typedef struct Vista {
    TileSource tiles;
    const Palette *palette;
    Rect window;
    float seconds; /* 0 for no motion */
} Vista;

/* From 0 to 1, and always the same for the same numbers. */
static inline float scatter(int a, int b)
{
    return (float)(hash_add_int(hash_add_int(HASH_START, a), b) % 1000) / 1000;
}

/* In backdrop.c. It needs no tiles. */
void scenery_backdrop(Canvas *canvas, const Vista *vista);
/* In tiles.c. */
void scenery_tiles(Canvas *canvas, const Vista *vista);
/* As the tile at (0, 0), with none around it. */
void scenery_tile_alone(Canvas *canvas, const Palette *palette, Tile tile);
