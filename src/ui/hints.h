/* Rows of key caps, each group followed by what it does. */
#pragma once

#include "ui/ui.h"

enum {
    MAX_HINT_CAPS = 3,
    MAX_HINTS = 5,
    CAP_TEXT_SIZE = 4 * KEY_LABEL_SIZE
};

typedef struct Hint {
    char caps[MAX_HINT_CAPS][CAP_TEXT_SIZE]; /* the first empty one ends them */
    const char *meaning;
} Hint;

/* The first hint with no meaning ends them. */
typedef struct Hints {
    Hint items[MAX_HINTS];
} Hints;

float hints_width(const Canvas *canvas, const Hints *hints);
/* Drops hints from the front, where the easiest to guess are, until the rest fit or one is left. */
void hints_fit(const Canvas *canvas, Hints *hints, float width);

/* The anchor is at half the row's height. Returns its width. */
float draw_hints(Canvas *canvas, Point anchor, Align align, const Hints *hints);

/* The row as a box of its own width. */
void widget_hints(Ui *ui, const Hints *hints);
