/* Text on a canvas. It is set at the size it is shown and lands on whole pixels, so it stays sharp.
 * It is always plain text, and does not turn with the canvas. */
#pragma once

#include "media/canvas.h"
#include "media/theme.h"

enum {
    LABEL_SIZE = 256
};

typedef struct LabelStyle {
    Type type;
    Color color;
    Align align;
    float max_width;  /* 0 for none; longer text ends in an ellipsis, */
    bool wrap;        /* or goes on in more lines */
    float swell;      /* how much larger than life, for a passing emphasis */
    float max_height; /* 0 for none */
} LabelStyle;

/* In the size of text that the player has chosen. */
float label_line_height(const Canvas *canvas, Type type);

Font label_font(const Canvas *canvas, LabelStyle style);
Point label_size(const Canvas *canvas, const char *text, LabelStyle style);
/* The usual type if the text fits the width in it. */
Type label_fitting(const Canvas *canvas, const char *text, float width, Type usual, Type smaller);

/* The anchor is at half the text's height. A text that passes a limit is first set a little
 * smaller. Both return its width. */
float draw_label(Canvas *canvas, Point anchor, LabelStyle style, const char *text);
float draw_labelf(Canvas *canvas, Point anchor, LabelStyle style, const char *format, ...)
    PRINTF_LIKE(4);
