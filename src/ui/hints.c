#include "ui/hints.h"

#include "media/shapes.h"
#include "ui/access.h"

#include <stdio.h>
#include <string.h>

enum {
    CAP_HEIGHT = 26,
    CAP_PADDING = 9,
    CAP_RADIUS = 6,
    CAP_GAP = 5,
    MEANING_GAP = 3,
    HINT_GAP = 22
};

static void draw_cap(Canvas *canvas, Rect rect, const char *text)
{
    draw_box(canvas, rect, CAP_RADIUS, COLOR_PANEL);
    draw_border(canvas, rect, CAP_RADIUS, OUTLINE_WIDTH, COLOR_OUTLINE);
    draw_label(canvas, rect_centre(rect), (LabelStyle){TYPE_KEY, COLOR_TEXT, ALIGN_CENTRE}, text);
}

/* Goes along the row from `start`, drawing on `target` unless that is NULL. Returns its width. */
static float lay_out(const Canvas *canvas, Canvas *target, Point start, const Hints *hints)
{
    const LabelStyle meaning = {.type = TYPE_SMALL, .color = COLOR_QUIET};
    float x = start.x;

    for (int i = 0; i < MAX_HINTS && hints->items[i].meaning; i++) {
        const Hint *hint = &hints->items[i];
        x += i > 0 ? HINT_GAP : 0;
        for (int cap = 0; cap < MAX_HINT_CAPS && hint->caps[cap][0] != '\0'; cap++) {
            float width = label_size(canvas, hint->caps[cap], (LabelStyle){.type = TYPE_KEY}).x +
                          2 * CAP_PADDING;
            if (target) {
                draw_cap(target, (Rect){x, start.y - CAP_HEIGHT / 2.0f, width, CAP_HEIGHT},
                         hint->caps[cap]);
            }
            x += width + CAP_GAP;
        }

        x += MEANING_GAP;
        if (target) {
            draw_label(target, (Point){x, start.y}, meaning, hint->meaning);
        }
        x += label_size(canvas, hint->meaning, meaning).x;
    }
    return x - start.x;
}

float hints_width(const Canvas *canvas, const Hints *hints)
{
    return lay_out(canvas, NULL, (Point){0, 0}, hints);
}

void hints_fit(const Canvas *canvas, Hints *hints, float width)
{
    while (hints->items[1].meaning && hints_width(canvas, hints) > width) {
        memmove(hints->items, hints->items + 1, (MAX_HINTS - 1) * sizeof(Hint));
        hints->items[MAX_HINTS - 1] = (Hint){0};
    }
}

float draw_hints(Canvas *canvas, Point anchor, Align align, const Hints *hints)
{
    anchor.x -= hints_width(canvas, hints) * (float)align / 2;
    return lay_out(canvas, canvas, anchor, hints);
}

static void paint_hints(Canvas *canvas, Rect area, const void *hints)
{
    draw_hints(canvas, rect_west(area), ALIGN_LEFT, hints);
}

void widget_hints(Ui *ui, const Hints *hints)
{
    float width = hints_width(ui->canvas, hints);
    ui_picture(ui, (UiBox){.width = EXACTLY(width)}, paint_hints, hints, sizeof *hints);

    for (int i = 0; i < MAX_HINTS && hints->items[i].meaning && access_is_wanted(ui); i++) {
        const Hint *hint = &hints->items[i];
        char keys[sizeof hint->caps];
        snprintf(keys, sizeof keys, "%s %s %s", hint->caps[0], hint->caps[1], hint->caps[2]);
        /* TRANSLATORS: Read by a screen reader, as in "Fire: M". */
        access_text(ui, F_("{action}: {keys}", ARG("action", hint->meaning), ARG("keys", keys)));
    }
}
