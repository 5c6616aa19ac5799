#include "ui/dialog.h"

#include "ui/access.h"
#include "ui/page.h"
#include "ui/panel.h"

enum {
    DIALOG_WIDTH = 660,
    MIN_TEXT_HEIGHT = 96,
};

static int count_answers(const Dialog *dialog)
{
    int count = 0;
    while (count < MAX_ANSWERS && dialog->answers[count]) {
        count++;
    }
    return count;
}

static bool answer_has_focus(const Ui *ui, const Dialog *dialog)
{
    for (int i = 0; i < count_answers(dialog); i++) {
        if (ui->focus == ui_id(ui, dialog->answers[i])) {
            return true;
        }
    }
    return false;
}

static int answers(Ui *ui, const Dialog *dialog)
{
    int count = count_answers(dialog);
    int usual = dialog->careful ? count - 1 : 0;
    int answer = ui_take(ui, ACTION_BACK) ? count - 1 : NO_ANSWER;
    ui_begin_scope(ui, dialog->title, 0);
    if (!answer_has_focus(ui, dialog)) {
        ui->focus = ui_id(ui, dialog->answers[usual]);
    }

    ButtonGroup group = page_open_buttons(ui, count, count, FINGERTIP);
    for (int i = 0; i < count; i++) {
        ButtonLook look = {dialog->answers[i], .primary = i == usual && count > 1,
                           .on_panel = true};
        answer = page_group_button(ui, &group, look) ? i : answer;
    }
    ui_close(ui);
    ui_end_scope(ui);
    return answer;
}

int dialog_ask(Ui *ui, Dialog dialog)
{
    /* An empty page gives the hints at its foot. */
    Page page = page_open(ui, false);
    page_close(ui, &page);

    ui_begin_layout(ui, rect_inset(ui->screen, ui->style->side_margin, 0));
    ui_open(ui, (UiBox){.height = FILL, .justify = JUSTIFY_CENTRE});
    access_mark(ui, MARK_DIALOG, dialog.title);
    Panel panel = panel_open(
        ui, (UiBox){.width.max = DIALOG_WIDTH}, dialog.title,
        (UiBox){.gap = SPACE_TIGHT, .padding = {.top = SPACE_TIGHT, .bottom = SPACE_MEDIUM}});
    ui_open(ui, (UiBox){.height = AT_LEAST(MIN_TEXT_HEIGHT), .padding.bottom = SPACE_MEDIUM});
    panel_paragraph(ui, TYPE_BODY, dialog.text);
    ui_close(ui);

    int answer = answers(ui, &dialog);
    panel_close(ui, panel);
    ui_close(ui);
    ui_end_layout(ui);
    return answer;
}
