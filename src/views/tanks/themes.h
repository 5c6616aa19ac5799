/* The looks that an arena can have. floor_art.c and wall_art.c have each one's shapes. */
#pragma once

#include "game/tanks/state.h"
#include "game/world.h"
#include "media/particles.h"

/* Rounds go through them in this order. */
typedef enum ThemeKind {
    THEME_SLATE,
    THEME_DESERT,
    THEME_SNOW,
    THEME_CIRCUIT,
    THEME_PAPER,
    THEME_COUNT,
} ThemeKind;

/* The print that each of a tank's two tracks leaves. */
typedef struct TrackLook {
    Color color;
    float width; /* across the way that it drives */
    float length;
} TrackLook;

typedef struct ArenaTheme {
    ThemeKind kind;
    /* On a light floor, the most light that a line may have, from 0 to 1; on a dark one, 0. */
    float mark_limit;
    Color floor;
    Color check;      /* of every other cell */
    Color decoration; /* near enough to the floor never to be taken for a thing */

    Color wall;
    Color wall_trim;
    Color breakable;
    Color fence;

    Color shell;
    Color fire;
    Color smoke;
    Color soot;
    TrackLook tracks;
    Color debris_color;
    Burst debris; /* what a blast throws up from the floor */
} ArenaTheme;

extern const ArenaTheme ARENA_THEMES[THEME_COUNT];

_Static_assert((int)THEME_COUNT == (int)MAP_THEME_COUNT, "a map can name each");

/* The theme that a map names, or else the one that `scenery` chooses. */
static inline const ArenaTheme *theme_of_map(int named, int scenery)
{
    return &ARENA_THEMES[named > 0 ? named - 1 : scenery % THEME_COUNT];
}

static inline const ArenaTheme *theme_of(const World *world)
{
    return theme_of_map(((const TanksStage *)world->stage)->map.theme, world->scenery);
}

/* In high contrast every arena has one plain look. */
const ArenaTheme *theme_on(const Canvas *canvas, const ArenaTheme *theme);

static inline bool theme_is_light(const ArenaTheme *theme)
{
    return theme->mark_limit > 0;
}

/* The palette is made for a dark floor. This gives the same hue, deep enough to stand out on the
 * theme's. */
Color theme_mark(const ArenaTheme *theme, Color color);
