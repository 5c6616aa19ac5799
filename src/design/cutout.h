/* A copy of some of a design's cells, to move, paste or mirror. Zeroed, a Cutout is empty. It owns
 * its memory until cutout_free. */
#pragma once

#include "design/mirror.h"

typedef struct Cutout {
    const DesignKit *kit; /* NULL while it is empty */
    Vec size;             /* in cells */
    Vec site_size;
    Buffer sites;  /* column by column */
    Buffer pieces; /* placed from its own corner */
} Cutout;

void cutout_free(Cutout *cutout);

/* Replaces what it held. The cells must be within the level. */
void cutout_copy(Cutout *cutout, const Design *design, Region cells);
/* Replaces what it held with a copy of another. */
void cutout_assign(Cutout *cutout, const Cutout *other);
void cutout_mirror(Cutout *cutout, Mirror mirror);

/* Lays it over the design with its corner at a cell. Its empty sites change nothing, and what falls
 * outside the level is left out. So is a piece that the kit refuses, whose reason is then given. */
void cutout_paste(const Cutout *cutout, Design *design, Vec cell, Error *refusal);

/* Makes the level those cells, which may reach outside it. Its kit must allow that size. */
void design_crop(Design *design, Region cells);
