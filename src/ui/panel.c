#include "ui/panel.h"

#include "ui/access.h"
#include "ui/scroll.h"
#include "ui/widgets.h"

enum {
    MIN_EMPTY_HEIGHT = 130,
    MIN_HEADING_WIDTH = 100,
};

Panel panel_open(Ui *ui, UiBox place, const char *heading, UiBox content)
{
    place.padding = (Insets)PAD(ui->style->padding, SPACE_MEDIUM);
    ui_open(ui, panel_plate(place));

    Panel panel = {ui_open(ui, (UiBox){.height = EXACTLY(PANEL_HEADING_HEIGHT),
                                       .flow = FLOW_ROW,
                                       .gap = SPACE_SMALL,
                                       .grows = true})};
    access_heading(
        ui, (UiBox){.width = FILL_WITHIN(MIN_HEADING_WIDTH, 0)},
        (TextStyle){TYPE_HEADING, COLOR_TEXT, .wrap = true, .smaller = TYPE_BIT(TYPE_STRONG)},
        heading);
    ui_close(ui);

    content.height = (Size)FILL;
    if (content.scrolls) {
        panel.scroll = scroll_open(ui, content);
    } else {
        ui_open(ui, content);
    }
    return panel;
}

void panel_close(Ui *ui, Panel panel)
{
    if (panel.scroll) {
        scroll_close(ui, panel.scroll);
    } else {
        ui_close(ui);
    }
    ui_close(ui);
}

bool panel_link(Ui *ui, Panel panel, const char *text)
{
    NodeId before = ui_enter(ui, panel.heading);
    bool chosen = widget_link(ui, (UiBox){.height = EXACTLY(ui_target(ui, SMALL_CONTROL_HEIGHT))},
                              text, NULL);
    ui_enter(ui, before);
    return chosen;
}

void panel_paragraph(Ui *ui, Type type, const char *text)
{
    ui_text(ui, (UiBox){0}, (TextStyle){type, COLOR_QUIET, .wrap = true}, text);
}

void panel_empty(Ui *ui, const char *title, const char *advice)
{
    ui_open(ui, panel_plate((UiBox){.height = FILL_WITHIN(MIN_EMPTY_HEIGHT, 0),
                                    .justify = JUSTIFY_CENTRE,
                                    .gap = SPACE_CONTROLS,
                                    .padding = PAD(ui->style->padding, 0)}));
    access_heading(ui, (UiBox){0},
                   (TextStyle){TYPE_HEADING, COLOR_TEXT, ALIGN_CENTRE, .wrap = true}, title);
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_BODY, COLOR_QUIET, ALIGN_CENTRE, .wrap = true},
            advice);
    ui_close(ui);
}
