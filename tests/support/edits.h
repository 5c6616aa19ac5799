/* Edits of a design for tests: chosen ones, and random ones of every kind. */
#pragma once

#include "base/random.h"
#include "design/stroke.h"

/* In cells. */
static inline Vec place_at(double x, double y)
{
    return (Vec){(int)(x * DESIGN_UNIT), (int)(y * DESIGN_UNIT)};
}

/* Fails the test if the palette has no entry of that name. */
const PaletteEntry *entry_named(const DesignKit *kit, const char *name);

/* A whole stroke, which is left uncommitted. */
void edit_stroke(Design *design, Paint paint, StrokeShape shape, Vec from, Vec to);
/* A stroke, a paste, a move, a change of size or of a setting, or a new title. */
void edit_at_random(Design *design, Random *random);

/* All that a design holds, read through design.h alone. The caller frees it. */
Buffer design_dump(const Design *design);
void assert_design_is(const Design *design, const Buffer *dump);
