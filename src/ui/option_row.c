#include "ui/option_row.h"

#include "ui/widgets.h"

#include <ctype.h>
#include <stdio.h>

enum {
    MAX_SPINNER_WIDTH = 156
};

/* A spinner's share of its row. A number that goes by a name has a long one. */
static const float NUMBER_SHARE = 0.45f;
static const float CHOICE_SHARE = 0.6f;
static const float NAMED_NUMBER_SHARE = 0.72f;

void option_describe_value(const Option *option, int value, char text[OPTION_TEXT_SIZE])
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

static Size spinner_width(const Option *option)
{
    if (option->kind == OPTION_NUMBER && option->words) {
        return (Size){.share = NAMED_NUMBER_SHARE};
    }
    return (Size){0, MAX_SPINNER_WIDTH,
                  option->kind == OPTION_CHOICE ? CHOICE_SHARE : NUMBER_SHARE};
}

/* A click on it brings up the spinner's help. */
static void option_label(Ui *ui, const Option *option, float share)
{
    ItemId spinner = ui_id(ui, option->label);
    ui_open(ui, (UiBox){.width.share = share});
    ui_begin_scope(ui, "label", 0);
    if (ui_item(ui, (ItemSpec){ROLE_LABEL, option->label, .pointer_only = true}).chosen) {
        ui_point_out(ui, spinner);
    }
    ui_end_scope(ui);

    Color color = ui_is_current(ui, spinner) ? COLOR_TEXT : COLOR_QUIET;
    layout_set_text(&ui->layout, (TextStyle){TYPE_BODY, color}, option->label);
    ui_close(ui);
}

bool option_row(Ui *ui, UiBox place, const Option *option, int *value)
{
    char text[OPTION_TEXT_SIZE];
    option_describe_value(option, *value, text);
    Size width = spinner_width(option);

    place.flow = FLOW_ROW;
    ui_open(ui, place);
    option_label(ui, option, 1 - width.share);
    int turn =
        widget_spinner(ui, (UiBox){.width = width}, (Spinner){option->label, text, option->help});
    ui_close(ui);

    int before = *value;
    *value = option->kind == OPTION_NUMBER ? option_step(option, before, turn)
                                           : int_wrap(before + turn, option->max + 1);
    return *value != before;
}

void option_row_read_only(Ui *ui, UiBox place, const Option *option, int value)
{
    char text[OPTION_TEXT_SIZE];
    option_describe_value(option, value, text);

    place.flow = FLOW_ROW;
    ui_open(ui, place);
    ui_text(ui, (UiBox){.width = FILL}, (TextStyle){TYPE_BODY, COLOR_QUIET}, option->label);
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_BODY, COLOR_TEXT, ALIGN_RIGHT}, text);
    ui_close(ui);
}
