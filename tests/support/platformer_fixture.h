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

typedef struct PlatformerFixture {
    World world;
    const PlatformerStage *stage;
    PlatformerState *state;
    Hero *hero; /* seat 0's */
} PlatformerFixture;

/* `map` is the rows from the top, with a slash after each: "#" is solid, "E" an exit, "=" a
 * ledge, "B" a block, and anything else empty. Short rows repeat their last tile, and empty rows
 * are added above, to make it `width` by `height`. */
void platformer_fixture_write_tiles(const char *map, int width, int height, Buffer *text);

/* The level is 120 by 20. The players have had a tick to find the ground. */
PlatformerFixture platformer_fixture_open(const char *map, const char *entities, int seat_count);
PlatformerFixture platformer_fixture_from_text(Span tiles, const char *entities, int seat_count);
void platformer_fixture_close(PlatformerFixture *fixture);

/* Seat 0 holds those buttons, for that long or until the round ends. */
void platformer_fixture_run(PlatformerFixture *fixture, Buttons buttons, int ticks);

int platformer_fixture_count(const PlatformerFixture *fixture, EntityKind kind);
/* The leftmost; it must be there. */
Entity *platformer_fixture_find(const PlatformerFixture *fixture, EntityKind kind);

static inline Span span_of_text(const char *text)
{
    return (Span){(const uint8_t *)text, strlen(text)};
}
