#include "media/label.h"

#include "media/contrast.h"

#include <stdarg.h>
#include <stdio.h>

/* Type of this size is large enough for anyone, and keeps it. */
static const float LARGE_TYPE = 32;
/* Of its usual size, the least that a text is set in to make it fit. */
static const float TIGHTEST = 0.8f;

static float type_size(const Canvas *canvas, Type type)
{
    float usual = TYPE_FACES[type].size;
    return fmaxf(usual, fminf(usual * (float)canvas->text_percent / 100, LARGE_TYPE));
}

float label_line_height(const Canvas *canvas, Type type)
{
    return FONT_LINE_HEIGHT * type_size(canvas, type);
}

Font label_font(const Canvas *canvas, LabelStyle style)
{
    float scale = canvas_scale(canvas);
    return (Font){
        .size = int_max((int)lroundf(type_size(canvas, style.type) * scale), 1),
        .weight = TYPE_FACES[style.type].weight,
        .max_width = style.max_width != 0 ? int_max((int)(style.max_width * scale), 1) : 0,
        .wrap = style.wrap,
        .align = style.wrap ? style.align : ALIGN_LEFT,
    };
}

Point label_size(const Canvas *canvas, const char *text, LabelStyle style)
{
    const Renderer *renderer = canvas->renderer;
    Point pixels = renderer->measure_text(renderer->self, text, label_font(canvas, style));
    return point_scale(pixels, 1 / canvas_scale(canvas));
}

Type label_fitting(const Canvas *canvas, const char *text, float width, Type usual, Type smaller)
{
    return label_size(canvas, text, (LabelStyle){.type = usual}).x <= width ? usual : smaller;
}

/* Sets `size` to the text's in pixels. */
static Font fitted_font(const Canvas *canvas, LabelStyle style, const char *text, Point *size)
{
    const Renderer *renderer = canvas->renderer;
    float usual = TYPE_FACES[style.type].size * canvas_scale(canvas);
    float max_height = style.max_height > 0 ? style.max_height * canvas_scale(canvas) : INFINITY;
    Font font = label_font(canvas, style);
    font.size = (int)lroundf(fminf((float)font.size, fmaxf(max_height / FONT_LINE_HEIGHT, usual)));
    font.size = int_max(font.size, 1);

    for (int least = (int)ceilf(usual * TIGHTEST);; font.size--) {
        Font whole = font;
        whole.max_width = font.wrap ? font.max_width : 0;
        *size = renderer->measure_text(renderer->self, text, whole);
        bool is_one_line = size->y < 2 * (float)font.size;
        if (font.wrap ? is_one_line || size->y <= max_height
                      : font.max_width == 0 || size->x <= (float)font.max_width) {
            return whole;
        }
        if (font.size <= least) {
            *size = renderer->measure_text(renderer->self, text, font);
            return font;
        }
    }
}

float draw_label(Canvas *canvas, Point anchor, LabelStyle style, const char *text)
{
    const Renderer *renderer = canvas->renderer;
    Point size;
    Font font = fitted_font(canvas, style, text, &size);
    Point pixel = canvas_to_pixels(canvas, anchor);

    Rect box = {
        roundf(pixel.x - size.x * (float)style.align / 2),
        roundf(pixel.y - size.y / 2),
        size.x,
        size.y,
    };
    box = rect_inset(box, -size.x * style.swell / 2, -size.y * style.swell / 2);

    if (canvas_shows(canvas, box)) {
        canvas_flush(canvas);
        renderer->draw_text(renderer->self, text, font, box,
                            color_fade(contrast_text(canvas, style.color), canvas->opacity));
    }
    return size.x / canvas_scale(canvas);
}

float draw_labelf(Canvas *canvas, Point anchor, LabelStyle style, const char *format, ...)
{
    char text[LABEL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return draw_label(canvas, anchor, style, text);
}
