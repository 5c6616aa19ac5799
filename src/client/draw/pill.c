#include "client/draw/pill.h"

#include "client/draw/shapes.h"

enum {
    PILL_HEIGHT = 26,
    PILL_PADDING = 12
};

void draw_pill(Canvas *canvas, Point centre, LabelStyle style, Color plate, const char *text)
{
    style.align = ALIGN_CENTRE;
    style.max_width -= 2 * PILL_PADDING;
    float width = label_size(canvas, text, style).x + 2 * PILL_PADDING;
    draw_box(canvas, rect_around(centre, width, PILL_HEIGHT), CONTROL_RADIUS, plate);
    draw_label(canvas, centre, style, text);
}
