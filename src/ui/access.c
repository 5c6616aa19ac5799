#include "ui/access.h"

#include "ui/layout_node.h"
#include "ui/outline_parts.h"

void access_name(Ui *ui, const char *name)
{
    outline_add_note(ui, NOTE_NAME, ui->items.count - 1, name);
}

void access_value(Ui *ui, const char *value)
{
    outline_add_note(ui, NOTE_VALUE, ui->items.count - 1, value);
}

void access_help(Ui *ui, const char *help)
{
    outline_add_note(ui, NOTE_HELP, ui->items.count - 1, help);
}

static NodeId latest_box(const Ui *ui)
{
    NodeId child = layout_node(&ui->layout, ui->layout.parent)->last_child;
    return child != 0 ? child : ui->layout.parent;
}

void access_heading(Ui *ui, UiBox box, TextStyle style, const char *text)
{
    ui_text(ui, box, style, text);
    outline_add_note(ui, NOTE_HEADING, latest_box(ui), "");
}

void access_text(Ui *ui, const char *text)
{
    outline_add_note(ui, NOTE_TEXT, latest_box(ui), text);
}

void access_text_at(Ui *ui, Rect rect, const char *text)
{
    if (access_is_wanted(ui)) {
        ui_begin_layout(ui, rect);
        access_text(ui, text);
        ui_end_layout(ui);
    }
}

void access_mark(Ui *ui, Mark mark, const char *name)
{
    outline_add_note(ui, NOTE_MARK + (int)mark, ui->layout.parent, name ? name : "");
}

void access_announce(Ui *ui, const char *text)
{
    outline_announce(ui, text, false);
}

void access_interrupt(Ui *ui, const char *text)
{
    outline_announce(ui, text, true);
}
