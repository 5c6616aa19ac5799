#include "ui/option_row.h"

#include "ui/access.h"
#include "ui/widgets.h"

enum {
    USUAL_SPINNER_WIDTH = 156,
    MAX_SPINNER_WIDTH = 200, /* for a long value, which wraps beyond that */
    ARROWS_WIDTH = 62,
    MIN_LABEL_WIDTH = 90,
};

/* A spinner's share of its row. A number that goes by a name has a long one. */
static const float NUMBER_SHARE = 0.45f;
static const float CHOICE_SHARE = 0.6f;
static const float NAMED_NUMBER_SHARE = 0.72f;

void option_describe_value(const Option *option, int value, char text[LABEL_SIZE])
{
    static const char *const SWITCH_TITLES[] = {
        N_("Off"), N_("On"), [SWITCH_SYSTEM] = NC_("setting that follows the device", "Automatic")};
    const char *message = VERBATIM("{count}");
    if (option->kind == OPTION_SWITCH) {
        message = SWITCH_TITLES[value];
    } else if (option->titles) {
        message = option->titles[value];
    } else if (value == 0 && option->zero) {
        message = option->zero;
    } else if (option->unit) {
        message = option->unit;
    }
    text_say(text, LABEL_SIZE, message, ARG("count", value));
}

/* It has room for its longest word, so that the arrows stay in place as it turns. */
static Size spinner_width(const Ui *ui, const Option *option)
{
    if (option->kind == OPTION_NUMBER && option->titles) {
        return (Size){.share = NAMED_NUMBER_SHARE};
    }

    float needed = 0;
    for (int value = 0; value <= (option->kind == OPTION_NUMBER ? 0 : option->max); value++) {
        char text[LABEL_SIZE];
        option_describe_value(option, value, text);
        needed = fmaxf(needed, label_size(ui->canvas, text, (LabelStyle){.type = TYPE_KEY}).x);
    }
    needed = fminf(needed + ARROWS_WIDTH, MAX_SPINNER_WIDTH);
    return (Size){needed, fmaxf(needed, USUAL_SPINNER_WIDTH),
                  option->kind == OPTION_CHOICE ? CHOICE_SHARE : NUMBER_SHARE};
}

static TextStyle label_style(Color color)
{
    return (TextStyle){TYPE_BODY, color, .wrap = true, .smaller = TYPE_BIT(TYPE_SMALL)};
}

/* A click on it brings up the spinner's help. */
static void option_label(Ui *ui, const Option *option, float share)
{
    ItemId spinner = ui_id(ui, _(option->label));
    ui_open(ui, (UiBox){.width.share = share, .padding = {0, SPACE_HAIR, SPACE_TINY, SPACE_HAIR}});
    access_mark(ui, MARK_SILENT, NULL);
    ui_begin_scope(ui, "label", 0);
    if (ui_item(ui, (ItemSpec){ROLE_LABEL, _(option->label), .pointer_only = true}).chosen) {
        ui_point_out(ui, spinner);
    }
    ui_end_scope(ui);

    Color color = ui_is_current(ui, spinner) ? COLOR_TEXT : COLOR_QUIET;
    layout_set_text(&ui->layout, label_style(color), _(option->label));
    ui_close(ui);
}

bool option_row(Ui *ui, UiBox place, const Option *option, int *value)
{
    char text[LABEL_SIZE];
    option_describe_value(option, *value, text);
    Size width = spinner_width(ui, option);

    place.flow = FLOW_ROW;
    place.grows = true;
    ui_open(ui, place);
    option_label(ui, option, 1 - width.share);
    int turn =
        widget_spinner(ui, (UiBox){.width = width},
                       (Spinner){_(option->label), text, _(option->help),
                                 option->kind == OPTION_SWITCH && option->max == 1, *value != 0});
    ui_close(ui);

    int before = *value;
    *value = option->kind == OPTION_NUMBER ? option_step(option, before, turn)
                                           : int_wrap(before + turn, option->max + 1);
    return *value != before;
}

void option_row_read_only(Ui *ui, UiBox place, const Option *option, int value)
{
    char text[LABEL_SIZE];
    option_describe_value(option, value, text);

    place.flow = FLOW_ROW;
    place.grows = true;
    ui_open(ui, place);
    ui_text(ui, (UiBox){.width = FILL_WITHIN(MIN_LABEL_WIDTH, 0)}, label_style(COLOR_QUIET),
            _(option->label));
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_BODY, COLOR_TEXT, ALIGN_RIGHT, .wrap = true}, text);
    ui_close(ui);
}
