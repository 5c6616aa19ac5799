#include "design/platformer/level_fixture.h"

#include "design/commits.h"
#include "design/cutout.h"
#include "design/stroke.h"
#include "game/platformer/loader.h"
#include "support/check.h"
#include "support/platformer_fixture.h"

LevelTexts level_texts_of(const char *tiles, const char *entities)
{
    LevelTexts texts = {0};
    buffer_append_text(&texts.files[0], tiles);
    buffer_append_text(&texts.files[1], entities);
    return texts;
}

LevelTexts level_texts_write(const Design *design, const LevelTexts *originals)
{
    LevelTexts texts = {0};
    Span spans[MAX_LEVEL_FILES] = {0};
    for (int i = 0; originals && i < MAX_LEVEL_FILES; i++) {
        spans[i] = buffer_span(&originals->files[i]);
    }
    PLATFORMER_KIT.write_files(design, spans, texts.files);
    return texts;
}

void level_texts_free(LevelTexts *texts)
{
    buffer_free(&texts->files[0]);
    buffer_free(&texts->files[1]);
}

Design level_fixture_read(const LevelTexts *texts)
{
    const LevelFile files[] = {{"a.lvl", buffer_span(&texts->files[0])},
                               {"a.ents", buffer_span(&texts->files[1])}};
    Design design;
    Error error;
    if (!PLATFORMER_KIT.read_files(files, "", &design, &error)) {
        fail_msg("%s", error.text);
    }
    design_commit(&design, NULL);
    return design;
}

Design level_fixture_open(const char *map, Vec size, const char *entities)
{
    LevelTexts texts = level_texts_of("", entities);
    platformer_fixture_write_tiles(map, size.x, size.y, &texts.files[0]);
    Design design = level_fixture_read(&texts);
    level_texts_free(&texts);
    return design;
}

void level_fixture_paint(Design *design, const char *name, int variant, Vec cell)
{
    const PaletteEntry *entry = NULL;
    for (int i = 0; name && i < PLATFORMER_KIT.palette_size; i++) {
        entry = strcmp(message_english(PLATFORMER_KIT.palette[i].name), name) == 0
                    ? &PLATFORMER_KIT.palette[i]
                    : entry;
    }
    assert_true(entry || !name);
    paint_cell(design, (Paint){entry, variant}, cell, &(Error){0});
    design_commit(design, NULL);
}

static Vec random_point(Random *random, const Design *design)
{
    Vec end = cell_corner(design->head.size);
    return (Vec){random_between(random, -TILE, end.x + TILE),
                 random_between(random, -TILE, end.y + TILE)};
}

static void draw_stroke(Design *design, Random *random)
{
    int index = random_below(random, PLATFORMER_KIT.palette_size + 2);
    Paint paint = {index < PLATFORMER_KIT.palette_size ? &PLATFORMER_KIT.palette[index] : NULL};
    if (paint.entry && paint.entry->variants) {
        paint.variant = random_between(random, 0, paint.entry->variants->max);
    }
    paint.mirror = (Mirror)(random_chance(random, 20) ? random_below(random, MIRROR_COUNT) : 0);

    PaintStroke stroke;
    Vec point = random_point(random, design);
    stroke_begin(&stroke, design, paint, (StrokeShape)random_below(random, STROKE_SHAPE_COUNT),
                 point);
    for (int moves = random_below(random, 3); moves > 0; moves--) {
        point.x += random_between(random, -5 * TILE, 5 * TILE);
        point.y += random_between(random, -3 * TILE, 3 * TILE);
        stroke_move(&stroke, design, point);
    }
    stroke_end(&stroke, design);
}

/* This puts pieces into the ground, which painting never does. */
static void paste_something(Design *design, Random *random)
{
    Region cells = region_overlap(design_cells(design),
                                  region_spanning(point_cell(random_point(random, design)),
                                                  point_cell(random_point(random, design))));
    if (!region_is_empty(cells)) {
        Cutout cutout = {0};
        cutout_copy(&cutout, design, cells);
        cutout_mirror(&cutout, (Mirror)random_below(random, MIRROR_COUNT));
        cutout_paste(&cutout, design, point_cell(random_point(random, design)), &(Error){0});
        cutout_free(&cutout);
    }
}

void level_fixture_edit(Design *design, Random *random)
{
    int choice = random_below(random, 20);
    if (choice == 0) {
        Vec change = {random_between(random, -4, 4), random_between(random, -3, 3)};
        design_crop(design,
                    (Region){.end = vec_max(vec_add(design->head.size, change), (Vec){1, 1})});
    } else if (choice == 1) {
        PLATFORMER_KIT.change_setting(design, 0, random_below(random, LEVEL_LOOKS));
    } else if (choice == 2) {
        paste_something(design, random);
    } else {
        draw_stroke(design, random);
    }
    design_commit(design, NULL);
}

Buffer level_fixture_pack(const Design *design)
{
    Buffer packed = {0};
    Error error;
    if (!PLATFORMER_KIT.pack(design, &packed, &error)) {
        fail_msg("%s", error.text);
    }
    return packed;
}

Buffer level_fixture_load(const LevelTexts *texts, const char *title)
{
    LevelSource source = {
        title, {"a.lvl", buffer_span(&texts->files[0])}, {"a.ents", buffer_span(&texts->files[1])}};
    Buffer packed = {0};
    Error error;
    if (!level_load(&source, &packed, &error)) {
        fail_msg("%s", error.text);
    }
    return packed;
}

void assert_same_bytes(Buffer actual, Buffer expected)
{
    assert_int_equal(actual.size, expected.size);
    if (expected.size > 0) {
        assert_memory_equal(actual.data, expected.data, expected.size);
    }
}

void assert_same_level(const Design *actual, const Design *expected)
{
    Vec size = expected->head.size;
    assert_int_equal(actual->head.size.x, size.x);
    assert_int_equal(actual->head.size.y, size.y);
    assert_int_equal(actual->head.fields[FIELD_LOOK], expected->head.fields[FIELD_LOOK]);
    for (int i = 0; i < size.x * size.y; i++) {
        Vec site = {i / size.y, i % size.y};
        assert_int_equal(design_site(actual, site), design_site(expected, site));
    }

    Buffer pieces[2] = {0};
    pieces_list(actual, &pieces[0]);
    pieces_list(expected, &pieces[1]);
    assert_same_bytes(pieces[0], pieces[1]);
    buffer_free(&pieces[0]);
    buffer_free(&pieces[1]);
}
