#include "views/tanks/gauges.h"

#include "media/shapes.h"
#include "views/common/marks.h"
#include "views/common/teams.h"
#include "views/tanks/mode_art.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

enum {
    SIGN_SIDE = 17,
    SIGN_GAP = 5,
    GAP = 12, /* between gauges and at either end, and twice that around a line */
    MIN_GAP = 4,
    BAR_HEIGHT = 11,
    LINE_HEIGHT = 16,
};

void gauges_add(Gauges *row, Gauge gauge, const char *format, ...)
{
    assert(row->count < COUNT_OF(row->items));
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(gauge.text, sizeof gauge.text, format, arguments);
    va_end(arguments);
    row->items[row->count++] = gauge;
}

/* Every digit counts as a 0, so that the row keeps still while its numbers run. */
static float least_width(const Canvas *canvas, const Gauge *gauge)
{
    if (gauge->max_width > 0 && !gauge->is_whole) {
        return gauge->min_width;
    }
    Gauge steady = *gauge;
    for (char *letter = steady.text; *letter != '\0'; letter++) {
        if (*letter >= '1' && *letter <= '9') {
            *letter = '0';
        }
    }
    return fmaxf(label_size(canvas, steady.text, (LabelStyle){.type = gauge->type}).x,
                 gauge->min_width);
}

typedef struct RowMeasures {
    float content; /* at its least, without the gaps */
    float stretch; /* how much more it could use */
    float gaps;    /* how many */
} RowMeasures;

static RowMeasures measure(const Canvas *canvas, const Gauges *row)
{
    RowMeasures measures = {.gaps = 1};
    for (int i = 0; i < row->count; i++) {
        const Gauge *gauge = &row->items[i];
        measures.content += least_width(canvas, gauge);
        measures.content += (float)(gauge->sign != SIGN_NONE ? SIGN_SIDE + SIGN_GAP : 0);
        measures.stretch += gauge->max_width - gauge->min_width;
        measures.gaps += i > 0 && gauge->stands_apart ? 2 : 1;
    }
    return measures;
}

float gauges_width(const Canvas *canvas, const Gauges *row)
{
    RowMeasures measures = measure(canvas, row);
    return measures.content + measures.gaps * (GAP + MIN_GAP) / 2;
}

static void draw_sign(Canvas *canvas, const Gauge *gauge, Point centre)
{
    const Point origin = {0, 0};
    const float radius = SIGN_SIDE / 2.0f;
    Transform outside = canvas_place(canvas, centre, 0, 1);
    switch (gauge->sign) {
    case SIGN_SEAT:
        draw_disc(canvas, origin, radius - 0.5f, gauge->color);
        canvas_place(canvas, origin, 0, 1.5f);
        draw_seat_mark(canvas, gauge->number, color_darken(gauge->color, 0.8f));
        break;
    case SIGN_TEAM:
        draw_team_emblem(canvas, origin, radius - 2, gauge->number);
        break;
    case SIGN_FLAG:
        flag_draw(canvas, origin, radius + 1, gauge->number, gauge->sign_color);
        break;
    case SIGN_CROWN:
        crown_draw(canvas, origin, radius + 1, COLOR_ACCENT);
        break;
    case SIGN_CLOCK:
        draw_ring(canvas, origin, radius - 2, 1.5f, COLOR_QUIET);
        draw_line(canvas, origin, (Point){0, -3.4f}, 1.5f, COLOR_QUIET);
        draw_line(canvas, origin, (Point){2.4f, 1.6f}, 1.5f, COLOR_QUIET);
        break;
    case SIGN_STAR:
        draw_star(canvas, origin, radius + 1, COLOR_ACCENT);
        break;
    case SIGN_LOST_STAR:
        draw_star(canvas, origin, radius + 1, color_mix(COLOR_OUTLINE, COLOR_QUIET, 0.4f));
        draw_star(canvas, origin, radius - 3, COLOR_PANEL);
        break;
    case SIGN_NONE:
        break;
    }
    canvas->transform = outside;
}

static void draw_content(Canvas *canvas, const Gauge *gauge, Rect place)
{
    if (!gauge->is_bar) {
        LabelStyle style = {gauge->type, gauge->color,
                            .max_width =
                                gauge->max_width > 0 && !gauge->is_whole ? place.width : 0};
        draw_label(canvas, rect_west(place), style, gauge->text);
        return;
    }

    Rect bar = rect_around(rect_centre(place), place.width, BAR_HEIGHT);
    draw_box(canvas, bar, BAR_HEIGHT / 2.0f, COLOR_OUTLINE);
    bar.width *= fminf(gauge->fill, 1);
    if (bar.width >= 1) {
        /* A short piece is lower too, to stay within the round end of its track. */
        float height = fminf(BAR_HEIGHT, bar.width + 4);
        draw_box(canvas, rect_around(rect_centre(bar), bar.width, height), BAR_HEIGHT / 2.0f,
                 gauge->color);
    }
}

/* The gaps close first, and then the whole row shrinks. */
void gauges_draw(Canvas *canvas, Rect area, const Gauges *row)
{
    RowMeasures measures = measure(canvas, row);
    float gap = clamp((area.width - measures.content) / measures.gaps, MIN_GAP, GAP);
    float least = measures.content + gap * measures.gaps;
    float stretch = clamp(area.width - least, 0, measures.stretch);
    Transform outside = canvas_place(canvas, rect_centre(area), 0, fminf(area.width / least, 1));

    Rect rest = rect_around((Point){0, 0}, least + stretch, area.height);
    draw_box(canvas, rest, gap < GAP ? CONTROL_RADIUS : area.height / 2, COLOR_PANEL);
    for (int i = 0; i < row->count; i++) {
        const Gauge *gauge = &row->items[i];
        cut_left(&rest, gap);
        if (i > 0 && gauge->stands_apart) {
            draw_box(canvas,
                     rect_around(rect_west(cut_left(&rest, gap)), OUTLINE_WIDTH, LINE_HEIGHT), 0,
                     COLOR_OUTLINE);
        }
        if (gauge->sign != SIGN_NONE) {
            draw_sign(canvas, gauge, rect_centre(cut_left(&rest, SIGN_SIDE)));
            cut_left(&rest, SIGN_GAP);
        }
        float share = stretch > 0 ? (gauge->max_width - gauge->min_width) / measures.stretch : 0;
        draw_content(canvas, gauge, cut_left(&rest, least_width(canvas, gauge) + share * stretch));
    }
    canvas->transform = outside;
}
