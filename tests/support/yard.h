/* A round of the platformer on a level that a test writes out. */
#pragma once

#include "game/platformer/platformer.h"
#include "game/platformer/state.h"
#include "game/world.h"

#include <string.h>

/* A length in tiles. */
#define TILES(tiles) ((int)((tiles)*TILE + ((tiles) < 0 ? -0.5 : 0.5)))

/* A map with only a floor. */
#define FLAT "#/"

typedef struct Yard {
    World world;
    const PlatformerStage *stage;
    PlatformerState *state;
    Hero *hero; /* seat 0's */
} Yard;

/* `map` is the rows from the top, with a slash after each: "#" is solid, "E" an exit, and anything
 * else empty. Short rows repeat their last tile, and empty rows are added above, to make it
 * `width` by `height`. */
void yard_write_tiles(const char *map, int width, int height, Buffer *text);

/* The level is 120 by 20. The players have had a tick to find the ground. */
Yard yard_open(const char *map, const char *entities, int seat_count);
Yard yard_from_text(Span tiles, const char *entities, int seat_count);
void yard_close(Yard *yard);

/* Seat 0 holds those buttons, for that long or until the round ends. */
void yard_run(Yard *yard, Buttons buttons, int ticks);

int yard_count(const Yard *yard, EntityKind kind);
/* The leftmost; it must be there. */
Entity *yard_find(const Yard *yard, EntityKind kind);

static inline Span span_of_text(const char *text)
{
    return (Span){(const uint8_t *)text, strlen(text)};
}
