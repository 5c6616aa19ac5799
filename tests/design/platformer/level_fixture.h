/* Designs of the platformer for tests. The caller frees whatever these return. */
#pragma once

#include "base/random.h"
#include "design/platformer/kit.h"
#include "design/platformer/pieces.h"

typedef struct LevelTexts {
    Buffer files[MAX_LEVEL_FILES];
} LevelTexts;

LevelTexts level_texts_of(const char *tiles, const char *entities);
/* `originals` may be NULL. */
LevelTexts level_texts_write(const Design *design, const LevelTexts *originals);
void level_texts_free(LevelTexts *texts);

/* Both are committed. */
Design level_fixture_read(const LevelTexts *texts);
/* The map is as in support/platformer_fixture.h. */
Design level_fixture_open(const char *map, Vec size, const char *entities);

/* With the entry of that name, or with the eraser for NULL. It commits. */
void level_fixture_paint(Design *design, const char *name, int variant, Vec cell);
/* One stroke of anything, or now and then a change of size or look. It commits. */
void level_fixture_edit(Design *design, Random *random);

Buffer level_fixture_pack(const Design *design);
Buffer level_fixture_load(const LevelTexts *texts, const char *title);

void assert_same_bytes(Buffer actual, Buffer expected);
/* Pieces at one place may be in any order. */
void assert_same_level(const Design *actual, const Design *expected);
