#include "client/ui/widgets.h"

#include "client/draw/shapes.h"

#include <ctype.h>
#include <stdio.h>

enum {
    LINK_PADDING = 16,
    ARROW_WIDTH = 34,
    OPTION_SPINNER_WIDTH = 156,
    PAGER_WIDTH = 220
};

static bool confirm(Ui *ui, Response response)
{
    if (response.chosen) {
        speaker_play(ui->speaker, SOUND_CHOOSE, 0);
    }
    return response.chosen;
}

static void draw_button_text(Canvas *canvas, Rect rect, ButtonLook look, bool focused)
{
    Color color = focused ? COLOR_BACKGROUND : look.primary ? COLOR_ACCENT : COLOR_TEXT;
    if (!look.subtitle) {
        LabelStyle style = {TYPE_STRONG, color, ALIGN_CENTRE, .max_width = rect.width - 12};
        draw_label(canvas, rect_centre(rect), style, look.title);
        return;
    }

    Rect inside = rect_inset(rect, fminf(PANEL_PADDING, rect.width / 17), 0);
    Point middle = rect_west(inside);
    Color quiet = focused ? color_fade(COLOR_BACKGROUND, 0.8f) : COLOR_QUIET;
    float leeway = inside.width + (rect.width - inside.width) / 4;
    draw_label(canvas, (Point){middle.x, middle.y - 13},
               (LabelStyle){TYPE_HEADING, color, .max_width = leeway}, look.title);
    draw_label(canvas, (Point){middle.x, middle.y + 16},
               (LabelStyle){TYPE_SMALL, quiet, .max_width = inside.width}, look.subtitle);
}

bool widget_button(Ui *ui, Rect rect, ButtonLook look)
{
    Response response = ui_item(ui, rect);
    float radius = rect.height > 50 ? PANEL_RADIUS : CONTROL_RADIUS;
    Color rest = look.on_panel ? COLOR_BACKGROUND : COLOR_PANEL;

    draw_box(ui->canvas, rect, radius, response.focused ? COLOR_ACCENT : rest);
    if (look.primary && !response.focused) {
        draw_border(ui->canvas, rect, radius, 1, color_fade(COLOR_ACCENT, 0.6f));
    }
    draw_button_text(ui->canvas, rect, look, response.focused);
    return confirm(ui, response);
}

float widget_link_width(const Ui *ui, const char *text)
{
    return label_size(ui->canvas, text, (LabelStyle){.type = TYPE_BODY}).x + 2 * LINK_PADDING;
}

bool widget_link(Ui *ui, Rect rect, const char *text)
{
    Response response = ui_item(ui, rect);
    if (response.focused) {
        draw_box(ui->canvas, rect, CONTROL_RADIUS, COLOR_ACCENT);
    }
    Color color = response.focused ? COLOR_BACKGROUND : COLOR_QUIET;
    draw_label(ui->canvas, rect_centre(rect), (LabelStyle){TYPE_BODY, color, ALIGN_CENTRE}, text);
    return confirm(ui, response);
}

Response widget_card(Ui *ui, Rect rect)
{
    Response response = ui_item(ui, rect);
    float radius = rect.height > 50 ? PANEL_RADIUS : CONTROL_RADIUS;
    draw_box(ui->canvas, rect, radius, COLOR_PANEL);
    if (response.focused) {
        draw_border(ui->canvas, rect, radius, FOCUS_WIDTH, COLOR_ACCENT);
    }
    confirm(ui, response);
    return response;
}

bool widget_remove(Ui *ui, Rect rect, const char *help)
{
    Response response = ui_item(ui, rect);
    if (response.focused) {
        draw_box(ui->canvas, rect, CONTROL_RADIUS, COLOR_DANGER);
        ui->help = help;
    }

    Color color = response.focused ? COLOR_BACKGROUND : COLOR_QUIET;
    for (int stroke = 0; stroke < 2; stroke++) {
        float radians = TAU / 8 + TAU / 4 * (float)stroke;
        draw_line(ui->canvas, point_toward(rect_centre(rect), radians, -7),
                  point_toward(rect_centre(rect), radians, 7), 2, color);
    }
    return confirm(ui, response);
}

void draw_chevron(Canvas *canvas, Point centre, float direction, Color color)
{
    Point tip = {centre.x + 2.5f * direction, centre.y};
    draw_line(canvas, tip, (Point){centre.x - 2.5f * direction, centre.y - 5}, 2, color);
    draw_line(canvas, tip, (Point){centre.x - 2.5f * direction, centre.y + 5}, 2, color);
}

static int spinner_turn(Ui *ui, Rect rect, Response response, Intent intent)
{
    if (response.chosen) {
        bool left_part = intent.action == ACTION_CLICK && intent.point.x < rect.x + rect.width / 3;
        return left_part ? -1 : 1;
    }
    if (rect_contains(rect, intent.point) &&
        (intent.action == ACTION_WHEEL_UP || intent.action == ACTION_WHEEL_DOWN)) {
        return ui_take(ui, ACTION_WHEEL_UP) - ui_take(ui, ACTION_WHEEL_DOWN);
    }
    if (!response.focused) {
        return 0;
    }
    return ui_take(ui, ACTION_LEFT) ? -1 : ui_take(ui, ACTION_RIGHT);
}

int widget_spinner(Ui *ui, Rect rect, const char *value, const char *help)
{
    Canvas *canvas = ui->canvas;
    Intent intent = ui->intent;
    Response response = ui_item(ui, rect);
    int turn = spinner_turn(ui, rect, response, intent);
    if (turn != 0) {
        speaker_play(ui->speaker, SOUND_MOVE, 0);
    }

    draw_box(canvas, rect, CONTROL_RADIUS, COLOR_BACKGROUND);
    if (response.focused) {
        draw_border(canvas, rect, CONTROL_RADIUS, FOCUS_WIDTH, COLOR_ACCENT);
        ui->help = help;
    }
    Color arrows = response.focused ? COLOR_ACCENT : COLOR_QUIET;
    draw_chevron(canvas, rect_centre(cut_left(&rect, ARROW_WIDTH)), -1, arrows);
    draw_chevron(canvas, rect_centre(cut_right(&rect, ARROW_WIDTH)), 1, arrows);
    LabelStyle style = {TYPE_BODY, COLOR_TEXT, ALIGN_CENTRE};
    style.type = label_size(canvas, value, style).x > rect.width + 8 ? TYPE_KEY : TYPE_BODY;
    draw_label(canvas, rect_centre(rect), style, value);
    return turn;
}

static void describe_value(const Option *option, int value, char text[OPTION_TEXT_SIZE])
{
    if (option->kind == OPTION_SWITCH) {
        snprintf(text, OPTION_TEXT_SIZE, "%s", value ? "On" : "Off");
    } else if (option->words) {
        const char *word = option->words[value];
        snprintf(text, OPTION_TEXT_SIZE, "%c%s", toupper((unsigned char)word[0]), word + 1);
    } else if (value == 0 && option->zero) {
        snprintf(text, OPTION_TEXT_SIZE, "%s", option->zero);
    } else {
        snprintf(text, OPTION_TEXT_SIZE, "%d%s", value, option->unit ? option->unit : "");
    }
}

/* A number that goes by a name has a long one. */
static float spinner_width(const Option *option, float row_width)
{
    bool named = option->kind == OPTION_NUMBER && option->words;
    float share = option->kind == OPTION_CHOICE ? 0.6f : 0.45f;
    return named ? 0.72f * row_width : fminf(OPTION_SPINNER_WIDTH, share * row_width);
}

bool widget_option(Ui *ui, Rect rect, const Option *option, int *value)
{
    char text[OPTION_TEXT_SIZE];
    describe_value(option, *value, text);

    bool focused = ui->focus == ui->item_count;
    int turn =
        widget_spinner(ui, cut_right(&rect, spinner_width(option, rect.width)), text, option->help);
    LabelStyle style = {TYPE_BODY, focused ? COLOR_TEXT : COLOR_QUIET, .max_width = rect.width};
    draw_label(ui->canvas, rect_west(rect), style, option->label);

    int before = *value;
    if (option->kind != OPTION_NUMBER) {
        *value = int_wrap(before + turn, option->max + 1);
    } else {
        *value = int_clamp(before + turn * int_max(option->step, 1), option->min, option->max);
    }
    return *value != before;
}

void draw_option(Canvas *canvas, Rect rect, const Option *option, int value)
{
    char text[OPTION_TEXT_SIZE];
    describe_value(option, value, text);
    draw_label(canvas, rect_east(rect), (LabelStyle){TYPE_BODY, COLOR_TEXT, ALIGN_RIGHT}, text);
    draw_label(canvas, rect_west(rect), (LabelStyle){.type = TYPE_BODY, .color = COLOR_QUIET},
               option->label);
}

void widget_pager(Ui *ui, Rect row, int *page, int pages)
{
    *page = int_clamp(*page, 0, int_max(pages - 1, 0));
    if (pages <= 1) {
        ui_skip_item(ui);
        return;
    }

    char text[LABEL_SIZE];
    snprintf(text, sizeof text, "Page %d of %d", *page + 1, pages);
    *page =
        int_wrap(*page + widget_spinner(ui, rect_around(rect_centre(row), PAGER_WIDTH, row.height),
                                        text, NULL),
                 pages);
}
