#include "support/edits.h"

#include "design/cutout.h"
#include "support/check.h"

#include <stdio.h>

enum {
    MOST_RANDOM_WIDTH = 100,
    MOST_RANDOM_HEIGHT = 24,
};

const PaletteEntry *entry_named(const DesignKit *kit, const char *name)
{
    for (int i = 0; i < kit->palette_size; i++) {
        if (strcmp(message_english(kit->palette[i].name), name) == 0) {
            return &kit->palette[i];
        }
    }
    fail_msg("the palette has no \"%s\"", name);
    return kit->palette;
}

void edit_stroke(Design *design, Paint paint, StrokeShape shape, Vec from, Vec to)
{
    PaintStroke stroke;
    stroke_begin(&stroke, design, paint, shape, from);
    stroke_move(&stroke, design, to);
    stroke_end(&stroke, design);
}

/* It may be a little outside the level. */
static Vec random_point(const Design *design, Random *random)
{
    Vec end = cell_corner(design->head.size);
    int x = random_between(random, -DESIGN_UNIT, end.x + DESIGN_UNIT);
    return (Vec){x, random_between(random, -DESIGN_UNIT, end.y + DESIGN_UNIT)};
}

static Vec random_cell(const Design *design, Random *random)
{
    int x = random_below(random, design->head.size.x);
    return (Vec){x, random_below(random, design->head.size.y)};
}

static void random_stroke(Design *design, Random *random)
{
    const DesignKit *kit = design->kit;
    Paint paint = {.mirror = (Mirror)random_below(random, MIRROR_COUNT)};
    if (random_chance(random, 85)) {
        paint.entry = &kit->palette[random_below(random, kit->palette_size)];
        const Option *variants = paint.entry->variants;
        paint.variant = variants ? random_between(random, 0, variants->max) : 0;
    }

    PaintStroke stroke;
    StrokeShape shape = (StrokeShape)random_below(random, STROKE_SHAPE_COUNT);
    stroke_begin(&stroke, design, paint, shape, random_point(design, random));
    for (int moves = random_below(random, 3); moves > 0; moves--) {
        stroke_move(&stroke, design, random_point(design, random));
    }
    stroke_end(&stroke, design);
}

static void random_paste(Design *design, Random *random)
{
    Cutout cutout = {0};
    Vec corner = random_cell(design, random);
    Region cells = region_spanning(corner, random_cell(design, random));
    cutout_copy(&cutout, design, cells);
    if (random_chance(random, 50)) {
        design_clear(design, cells);
    }
    cutout_mirror(&cutout, (Mirror)random_below(random, MIRROR_COUNT));
    cutout_paste(&cutout, design, point_cell(random_point(design, random)), &(Error){0});
    cutout_free(&cutout);
}

static void random_crop(Design *design, Random *random)
{
    const DesignKit *kit = design->kit;
    Vec corner = {0, 0};
    if (random_chance(random, 50)) {
        corner.x = random_between(random, -3, 3);
        corner.y = random_between(random, -3, 3);
    }
    Vec size;
    size.x = random_between(random, kit->min_size.x, int_min(kit->max_size.x, MOST_RANDOM_WIDTH));
    size.y = random_between(random, kit->min_size.y, int_min(kit->max_size.y, MOST_RANDOM_HEIGHT));
    design_crop(design, (Region){corner, vec_add(corner, size)});
}

static void random_setting(Design *design, Random *random)
{
    int index = random_below(random, design->kit->setting_count);
    DesignSetting setting = design->kit->setting(design, index);
    int value = random_between(random, setting.option.min, setting.option.max);
    if (setting.in_use && option_allows(&setting.option, value)) {
        design->kit->change_setting(design, index, value);
    }
}

void edit_at_random(Design *design, Random *random)
{
    int kind = random_below(random, 10);
    if (kind < 5) {
        random_stroke(design, random);
    } else if (kind < 7) {
        random_paste(design, random);
    } else if (kind == 7) {
        random_crop(design, random);
    } else if (kind == 8 && design->kit->setting_count > 0) {
        random_setting(design, random);
    } else {
        snprintf(design_edit_head(design)->title, sizeof design->head.title, "Żółw <%d>",
                 random_below(random, 100));
    }
}

Buffer design_dump(const Design *design)
{
    Buffer dump = {0};
    const DesignHead *head = &design->head;
    buffer_put_string(&dump, head->title);
    buffer_put_string(&dump, head->hint);
    buffer_append(&dump, &head->size, sizeof head->size);
    buffer_put_u32(&dump, head->given);
    buffer_append(&dump, head->values, sizeof head->values);
    buffer_append(&dump, head->fields, sizeof head->fields);
    buffer_put_int(&dump, design->piece_count);

    Region sites = design_sites_of(design, design_cells(design));
    for (Vec site = sites.min; site.x < sites.end.x; site.x++) {
        for (site.y = sites.min.y; site.y < sites.end.y; site.y++) {
            *buffer_extend(&dump, 1) = (uint8_t)design_site(design, site);
        }
    }
    for (int i = 0; i < design_strip_count(design); i++) {
        PieceList pieces = strip_pieces(design_strip(design, i));
        buffer_append(&dump, pieces.items, (size_t)pieces.count * sizeof(Piece));
    }
    return dump;
}

void assert_design_is(const Design *design, const Buffer *dump)
{
    Buffer now = design_dump(design);
    assert_int_equal(now.size, dump->size);
    assert_int_equal(memcmp(now.data, dump->data, now.size), 0);
    buffer_free(&now);
}
