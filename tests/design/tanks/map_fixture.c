#include "map_fixture.h"

#include "design/commits.h"
#include "design/cutout.h"
#include "support/check.h"

#include <stdio.h>
#include <stdlib.h>

Span span_of_text(const char *text)
{
    return (Span){(const uint8_t *)text, strlen(text)};
}

void assert_same_bytes(Span one, Span other)
{
    assert_int_equal(one.size, other.size);
    assert_memory_equal(one.data, other.data, one.size);
}

Design map_open(const char *text)
{
    Design design;
    Error error;
    if (!TANKS_KIT.read_files(&(LevelFile){"a.map", span_of_text(text)}, "", &design, &error)) {
        fail_msg("%s\n%s", error.text, text);
    }
    design_commit(&design, NULL);
    return design;
}

char *map_save(const Design *design, const char *original)
{
    Buffer file = {0};
    Span span = span_of_text(original);
    TANKS_KIT.write_files(design, &span, &file);
    buffer_put_u8(&file, 0);
    return (char *)file.data;
}

static Error tap(Design *design, Paint paint, Vec cell)
{
    PaintStroke stroke;
    stroke_begin(&stroke, design, paint, STROKE_FREE,
                 vec_add(cell_corner(cell), (Vec){DESIGN_UNIT / 2, DESIGN_UNIT / 2}));
    stroke_end(&stroke, design);
    design_commit(design, NULL);
    return stroke.refusal;
}

Error map_tap_mirrored(Design *design, MapEntry entry, int variant, Vec cell, Mirror mirror)
{
    return tap(design, (Paint){&MAP_PALETTE[entry], variant, mirror}, cell);
}

Error map_tap(Design *design, MapEntry entry, int variant, Vec cell)
{
    return map_tap_mirrored(design, entry, variant, cell, MIRROR_NONE);
}

void map_erase(Design *design, Vec cell)
{
    tap(design, (Paint){0}, cell);
}

static Vec any_below(Random *random, Vec end)
{
    int x = random_below(random, end.x);
    return (Vec){x, random_below(random, end.y)};
}

static void stroke_at_random(Design *design, Random *random)
{
    int choice = random_below(random, MAP_ENTRY_COUNT + 1);
    Paint paint = {choice < MAP_ENTRY_COUNT ? &MAP_PALETTE[choice] : NULL};
    paint.mirror =
        random_chance(random, 30) ? (Mirror)random_below(random, MIRROR_COUNT) : MIRROR_NONE;
    if (paint.entry && paint.entry->variants && random_chance(random, 60)) {
        paint.variant = random_below(random, paint.entry->variants->max + 1);
    }

    PaintStroke stroke;
    Vec end = cell_corner(design->head.size);
    StrokeShape shape = (StrokeShape)random_below(random, STROKE_SHAPE_COUNT);
    stroke_begin(&stroke, design, paint, shape, any_below(random, end));
    for (int moves = random_below(random, 2); moves > 0; moves--) {
        stroke_move(&stroke, design, any_below(random, end));
    }
    stroke_end(&stroke, design);
}

static void paste_at_random(Design *design, Random *random)
{
    Cutout cutout = {0};
    Vec corner = any_below(random, design->head.size);
    Region cells = region_spanning(corner, any_below(random, design->head.size));
    cutout_copy(&cutout, design, cells);
    cutout_mirror(&cutout, (Mirror)random_below(random, MIRROR_COUNT));
    if (random_chance(random, 50)) {
        design_clear(design, cells);
    }
    cutout_paste(&cutout, design, any_below(random, design->head.size), &(Error){0});
    cutout_free(&cutout);
}

static void resize_at_random(Design *design, Random *random)
{
    Vec corner = vec_subtract(any_below(random, (Vec){3, 3}), (Vec){1, 1});
    Vec size =
        vec_add(design->head.size, vec_subtract(any_below(random, (Vec){5, 5}), (Vec){2, 2}));
    size = (Vec){int_clamp(size.x, TANKS_KIT.min_size.x, TANKS_KIT.max_size.x),
                 int_clamp(size.y, TANKS_KIT.min_size.y, TANKS_KIT.max_size.y)};
    design_crop(design, (Region){corner, vec_add(corner, size)});
}

static void set_at_random(Design *design, Random *random)
{
    int index = random_below(random, random_chance(random, 40) ? TANKS_KIT.quick_settings
                                                               : TANKS_KIT.setting_count);
    Option option = TANKS_KIT.setting(design, index).option;
    int value = random_between(random, option.min, option.max);
    if (option_allows(&option, value)) {
        TANKS_KIT.change_setting(design, index, value);
        assert_int_equal(TANKS_KIT.setting(design, index).value, value);
    }
}

static void retitle_at_random(Design *design, Random *random)
{
    static const char *const TEXTS[] = {"",      " ",       "# <b>\"x\"</b> %s", " a\u00A0 b ",
                                        "+---+", "Żuraw 城"};
    DesignHead *head = design_edit_head(design);
    snprintf(head->title, sizeof head->title, "%s", TEXTS[random_below(random, COUNT_OF(TEXTS))]);
    snprintf(head->hint, sizeof head->hint, "%s", TEXTS[random_below(random, COUNT_OF(TEXTS))]);
}

void map_edit_at_random(Design *design, Random *random)
{
    static void (*const EDITS[])(Design *, Random *) = {
        paste_at_random, resize_at_random, set_at_random, set_at_random, retitle_at_random};
    int choice = random_below(random, 3 * COUNT_OF(EDITS));
    (choice < COUNT_OF(EDITS) ? EDITS[choice] : stroke_at_random)(design, random);
    design_commit(design, NULL);
}

Findings map_findings(const Design *design)
{
    Findings findings = {0};
    void *checker = calloc(1, TANKS_KIT.checker_size);
    TANKS_KIT.check(checker, design, &findings);
    assert_false(findings.busy);
    free(checker);
    return findings;
}
