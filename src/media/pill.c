#include "media/pill.h"

#include "media/shapes.h"

enum {
    PILL_HEIGHT = 26,
    PILL_PADDING = 12,
    WRAPPED_MARGIN = 8
};

Point pill_size(const Canvas *canvas, LabelStyle style, const char *text)
{
    style.max_width -= 2 * PILL_PADDING;
    Point size = label_size(canvas, text, style);
    float height = style.wrap ? fmaxf(size.y + WRAPPED_MARGIN, PILL_HEIGHT) : PILL_HEIGHT;
    return (Point){size.x + 2 * PILL_PADDING, height};
}

void draw_pill(Canvas *canvas, Point centre, LabelStyle style, Color plate, const char *text)
{
    Point size = pill_size(canvas, style, text);
    draw_box(canvas, rect_around(centre, size.x, size.y), CONTROL_RADIUS, plate);
    style.align = ALIGN_CENTRE;
    style.max_width -= 2 * PILL_PADDING;
    draw_label(canvas, centre, style, text);
}
