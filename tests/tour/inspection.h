/* Finds what is wrong with the texts of a shot, and prints each fault. */
#pragma once

#include "platform/sdl/glyphs.h"
#include "shot.h"
#include "ui/ui.h"

typedef struct Inspection {
    const char *name; /* of the shot */
    const Shot *shot;
    const Ui *ui;
    Glyphs *glyphs;
    Span own_texts; /* those of the players, each with its NUL */
    bool is_pseudo; /* so a text shows whether it is from the catalogue, and whole */
    int faults;
} Inspection;

void inspection_run(Inspection *inspection);
