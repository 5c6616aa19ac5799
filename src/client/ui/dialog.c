#include "client/ui/dialog.h"

enum {
    DIALOG_WIDTH = 660,
    DIALOG_HEIGHT = 236,
    ANSWER_HEIGHT = 48,
    ANSWER_GAP = 12
};

int dialog_ask(Ui *ui, Dialog dialog)
{
    Page page = page_layout(ui);
    Rect area = page_panel(ui, rect_around(rect_centre(ui->screen), DIALOG_WIDTH, DIALOG_HEIGHT),
                           dialog.title);
    cut_bottom(&area, ANSWER_GAP);
    Rect row = cut_bottom(&area, ANSWER_HEIGHT);
    cut_top(&area, 6);
    page_paragraph(ui, &area, TYPE_BODY, dialog.text);

    int count = 0;
    while (count < MAX_ANSWERS && dialog.answers[count]) {
        count++;
    }
    if (ui->focus >= count) {
        ui->focus = NO_ITEM;
    }
    ui_prefer_next(ui);

    int answer = ui_take(ui, ACTION_BACK) ? count - 1 : NO_ANSWER;
    for (int i = 0; i < count; i++) {
        if (widget_button(ui, rect_column(row, i, count, ANSWER_GAP),
                          (ButtonLook){dialog.answers[i], .on_panel = true})) {
            answer = i;
        }
    }
    page_foot(ui, &page, true);
    ui->focus = answer != NO_ANSWER ? NO_ITEM : ui->focus;
    return answer;
}
