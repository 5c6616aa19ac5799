#include "ui/widgets.h"

#include "media/shapes.h"
#include "ui/access.h"

enum {
    ARROW_WIDTH = 26,
    MAX_CONTROL_HEIGHT = 50, /* anything taller is rounded like a panel */
    CROSS_REACH = 7,
    STROKE_WIDTH = 2,
};

static const float PRESSED_BRIGHTENING = 0.4f;
static const float PRIMARY_BORDER_OPACITY = 0.6f;
static const float LIT_SUBTITLE_OPACITY = 0.8f;
/* A click on this much of a spinner, from its left, turns it back. */
static const float BACKWARD_SHARE = 1.0f / 3;

static bool confirm(Ui *ui, ItemState state)
{
    if (state.chosen) {
        speaker_play(ui->speaker, &SOUND_CHOOSE, 0);
    }
    return state.chosen;
}

static float corner_radius(UiBox place)
{
    bool low = place.height.min > 0 && place.height.min <= MAX_CONTROL_HEIGHT;
    return low ? CONTROL_RADIUS : PANEL_RADIUS;
}

/* The open box. The pointer lasts until another is added. */
static UiBox *own_box(Ui *ui)
{
    return layout_box(&ui->layout, ui->layout.parent);
}

static void outline(UiBox *box, float width, Color color)
{
    box->border = color;
    box->border_width = width;
}

static void button_text(Ui *ui, ButtonLook look, bool lit)
{
    Color color = lit ? COLOR_BACKGROUND : look.primary ? COLOR_ACCENT : COLOR_TEXT;
    if (!look.subtitle) {
        ui_text(ui, (UiBox){.padding = PAD(SPACE_TIGHT, SPACE_HAIR)},
                (TextStyle){TYPE_STRONG, color, ALIGN_CENTRE, .wrap = true,
                            .smaller = TYPE_BIT(TYPE_KEY)},
                look.title);
        return;
    }

    UiBox line = {.padding = PAD(look.large ? SPACE_LARGE : SPACE_MEDIUM, 0)};
    Color quiet = lit ? color_fade(COLOR_BACKGROUND, LIT_SUBTITLE_OPACITY) : COLOR_QUIET;
    own_box(ui)->gap = look.large ? SPACE_TIGHT : SPACE_TINY;
    own_box(ui)->padding = (Insets)PAD(0, SPACE_HAIR);
    ui_text(ui, line,
            (TextStyle){look.large ? TYPE_HEADING : TYPE_STRONG, color, .wrap = true,
                        .smaller = TYPE_BIT(TYPE_BODY)},
            look.title);
    ui_text(ui, line, (TextStyle){TYPE_SMALL, quiet, .wrap = true}, look.subtitle);
}

bool widget_button(Ui *ui, UiBox place, ButtonLook look)
{
    place.justify = JUSTIFY_CENTRE;
    place.grows = true;
    place.radius = corner_radius(place);
    ui_open(ui, place);
    ItemState state = ui_item(
        ui, (ItemSpec){look.role, look.title, look.key, .on = look.on, .disabled = look.disabled});

    /* Touch leaves no focus to mark the way on, so there the primary button is always lit. */
    bool always_lit = look.primary && ui->touch_in_use;
    bool lit = state.focused || always_lit;
    Color light =
        color_mix(COLOR_ACCENT, COLOR_TEXT, always_lit && state.focused ? PRESSED_BRIGHTENING : 0);
    Color rest = look.on_panel ? COLOR_BACKGROUND : COLOR_PANEL;
    own_box(ui)->background = lit ? light : rest;
    if (look.primary && !lit) {
        outline(own_box(ui), OUTLINE_WIDTH, color_fade(COLOR_ACCENT, PRIMARY_BORDER_OPACITY));
    }

    button_text(ui, look, lit);
    ui_close(ui);
    return confirm(ui, state);
}

bool widget_link(Ui *ui, UiBox place, const char *text, const char *key)
{
    UiBox face = {.height = FILL, .radius = CONTROL_RADIUS, .padding = place.padding};
    if (face.padding.left == 0) {
        face.padding = (Insets)PAD(SPACE_LARGE, 0);
    }
    place.padding = (Insets){0};
    place.grows = true;
    place.radius = CONTROL_RADIUS;
    ui_open(ui, place);
    ItemState state = ui_item(ui, (ItemSpec){ROLE_LINK, text, key});

    /* Without a pointer to light it up, a quiet word would not look like something to press. */
    Color color = ui->touch_in_use ? COLOR_TEXT : COLOR_QUIET;
    if (state.focused) {
        own_box(ui)->background = COLOR_ACCENT;
        color = COLOR_BACKGROUND;
    } else if (ui->touch_in_use) {
        own_box(ui)->padding = (Insets)PAD(0, SPACE_TINY);
        outline(&face, OUTLINE_WIDTH, COLOR_OUTLINE);
    }
    ui_text(
        ui, face,
        (TextStyle){TYPE_BODY, color, ALIGN_CENTRE, .wrap = true, .smaller = TYPE_BIT(TYPE_KEY)},
        text);
    ui_close(ui);
    return confirm(ui, state);
}

ItemState widget_open_card(Ui *ui, UiBox place, ItemSpec spec)
{
    place.background = COLOR_PANEL;
    place.radius = corner_radius(place);
    place.grows = true;
    ui_open(ui, place);
    ItemState state = ui_item(ui, spec);
    if (state.focused) {
        outline(own_box(ui), FOCUS_WIDTH, COLOR_ACCENT);
    }
    confirm(ui, state);
    return state;
}

/* The label of the latest item. Unlike the caller's, it lasts until the frame ends. */
static const char *keep_label(const Ui *ui)
{
    return ui->items.items[ui->items.count - 1].label;
}

static bool icon_button(Ui *ui, UiBox place, ItemSpec spec, Color light, Painter *icon)
{
    place.radius = CONTROL_RADIUS;
    ui_open(ui, place);
    ItemState state = ui_item(ui, spec);
    Color color = state.focused ? COLOR_BACKGROUND : COLOR_QUIET;
    if (state.focused) {
        own_box(ui)->background = light;
        ui->help = ui->touch_in_use ? NULL : keep_label(ui);
    }
    layout_set_painter(&ui->layout, icon, &color, sizeof color);
    ui_close(ui);
    return confirm(ui, state);
}

static void paint_cross(Canvas *canvas, Rect area, const void *color)
{
    draw_cross(canvas, rect_centre(area), CROSS_REACH, STROKE_WIDTH, *(const Color *)color);
}

bool widget_remove(Ui *ui, UiBox place, const char *label)
{
    return icon_button(ui, place, (ItemSpec){ROLE_BUTTON, label}, COLOR_DANGER, paint_cross);
}

static void paint_download(Canvas *canvas, Rect area, const void *color)
{
    static const Point STROKES[][2] = {
        {{0, -9}, {0, 3}}, {{-5, -2}, {0, 3}}, {{5, -2}, {0, 3}}, {{-8, 9}, {8, 9}}};
    for (int i = 0; i < COUNT_OF(STROKES); i++) {
        draw_line(canvas, point_add(rect_centre(area), STROKES[i][0]),
                  point_add(rect_centre(area), STROKES[i][1]), STROKE_WIDTH, *(const Color *)color);
    }
}

bool widget_download(Ui *ui, UiBox place, const char *label)
{
    place.background = COLOR_PANEL;
    return icon_button(ui, place, (ItemSpec){ROLE_BUTTON, label}, COLOR_ACCENT, paint_download);
}

static void paint_bubble(Canvas *canvas, Rect area, const void *color)
{
    static const Rect BUBBLE = {-9, -8, 18, 13};
    static const Point TAIL[] = {{-2, 4.5f}, {-5, 8.5f}};
    static const float BUBBLE_RADIUS = 4.5f;
    Transform outside = canvas_place(canvas, rect_centre(area), 0, 1);
    draw_border(canvas, BUBBLE, BUBBLE_RADIUS, FOCUS_WIDTH, *(const Color *)color);
    draw_line(canvas, TAIL[0], TAIL[1], STROKE_WIDTH, *(const Color *)color);
    canvas->transform = outside;
}

static void paint_struck_bubble(Canvas *canvas, Rect area, const void *color)
{
    static const Point REACH = {10, -10};
    paint_bubble(canvas, area, color);
    draw_line(canvas, point_subtract(rect_centre(area), REACH), point_add(rect_centre(area), REACH),
              STROKE_WIDTH, COLOR_DANGER);
}

bool widget_mute(Ui *ui, UiBox place, const char *label, bool muted)
{
    return icon_button(ui, place, (ItemSpec){ROLE_BUTTON, label, "mute"}, COLOR_ACCENT,
                       muted ? paint_struck_bubble : paint_bubble);
}

static void paint_swatch(Canvas *canvas, Rect area, const void *color)
{
    static const float RADIUS = 8;
    draw_disc(canvas, rect_centre(area), RADIUS + 2 * FOCUS_WIDTH, COLOR_QUIET);
    draw_disc(canvas, rect_centre(area), RADIUS + FOCUS_WIDTH + OUTLINE_WIDTH / 2.0f, COLOR_PANEL);
    draw_disc(canvas, rect_centre(area), RADIUS, *(const Color *)color);
}

bool widget_swatch(Ui *ui, UiBox place, const char *label, Color color)
{
    place.radius = CONTROL_RADIUS;
    ui_open(ui, place);
    ItemState state = ui_item(ui, (ItemSpec){ROLE_BUTTON, label});
    if (state.focused) {
        own_box(ui)->background = COLOR_ACCENT;
        ui->help = ui->touch_in_use ? NULL : keep_label(ui);
    }
    layout_set_painter(&ui->layout, paint_swatch, &color, sizeof color);
    ui_close(ui);
    return confirm(ui, state);
}

typedef struct Chevron {
    float direction;
    Color color;
} Chevron;

static void paint_chevron(Canvas *canvas, Rect area, const void *data)
{
    const Chevron *chevron = data;
    draw_chevron(canvas, rect_centre(area), chevron->direction, chevron->color);
}

void widget_chevron(Ui *ui, UiBox place, float direction, Color color)
{
    ui_picture(ui, place, paint_chevron, &(Chevron){direction, color}, sizeof(Chevron));
}

/* The action and the point are the frame's, from before the item took them. */
static int spinner_turn(Ui *ui, ItemState state, Action action, Point point)
{
    if (state.chosen) {
        float divide = state.rect.x + BACKWARD_SHARE * state.rect.width;
        return action == ACTION_CLICK && point.x < divide ? -1 : 1;
    }
    if (rect_contains(state.rect, point) &&
        (action == ACTION_WHEEL_UP || action == ACTION_WHEEL_DOWN)) {
        return ui_take(ui, ACTION_WHEEL_UP) - ui_take(ui, ACTION_WHEEL_DOWN);
    }
    if (!state.focused && ui->intent.item != item_handle(state.id)) {
        return 0;
    }
    return ui_take(ui, ACTION_LEFT) ? -1 : ui_take(ui, ACTION_RIGHT);
}

int widget_spinner(Ui *ui, UiBox place, Spinner spinner)
{
    place.flow = FLOW_ROW;
    place.grows = true;
    place.padding = (Insets)PAD(SPACE_TINY, 0);
    place.background = COLOR_BACKGROUND;
    place.radius = CONTROL_RADIUS;
    ui_open(ui, place);

    Action action = ui->intent.action;
    Point point = ui->intent.point;
    ItemState state = ui_item(ui, (ItemSpec){spinner.is_switch ? ROLE_SWITCH : ROLE_SPINNER,
                                             spinner.label, .on = spinner.is_switch && spinner.on});
    access_value(ui, spinner.value);
    access_help(ui, spinner.help);
    int turn = spinner_turn(ui, state, action, point);
    if (turn != 0) {
        speaker_play(ui->speaker, &SOUND_MOVE, 0);
    }
    if (state.focused) {
        outline(own_box(ui), FOCUS_WIDTH, COLOR_ACCENT);
    }
    if (ui_is_current(ui, state.id)) {
        ui->help = spinner.help;
    }

    Color arrows = state.focused ? COLOR_ACCENT : COLOR_QUIET;
    widget_chevron(ui, (UiBox){.width = EXACTLY(ARROW_WIDTH)}, -1, arrows);
    ui_text(ui, (UiBox){.width = FILL},
            (TextStyle){TYPE_BODY, COLOR_TEXT, ALIGN_CENTRE, .wrap = true,
                        .smaller = TYPE_BIT(TYPE_KEY)},
            spinner.value);
    widget_chevron(ui, (UiBox){.width = EXACTLY(ARROW_WIDTH)}, 1, arrows);
    ui_close(ui);
    return turn;
}
