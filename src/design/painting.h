/* Puts one thing from the palette into a design or takes it out, by the kit's rules. */
#pragma once

#include "design/mirror.h"

typedef struct Paint {
    const PaletteEntry *entry; /* NULL erases */
    int variant;
    Mirror mirror; /* each change is also made where this reflects it */
} Paint;

/* Both do nothing outside the level. If a piece cannot be added, `refusal` may say why. */
void paint_cell(Design *design, Paint paint, Vec cell, Error *refusal);
void paint_edge(Design *design, Paint paint, Vec site);

/* The two steps that pasting shares. */
void painting_set_site(Design *design, Vec site, int value);
bool painting_admits(const Design *design, Piece *piece, Error *refusal);
