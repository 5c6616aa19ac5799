#include "screens/levels/pager.h"

#include "ui/scroll.h"
#include "ui/widgets.h"

enum {
    BUTTON_WIDTH = 120
};

int pager_end(Pager *pager, int count)
{
    pager->first = int_clamp(pager->first, 0, int_max(count - 1, 0));
    pager->first -= pager->first % pager->page_size;
    return int_min(pager->first + pager->page_size, count);
}

static bool turn_button(Ui *ui, const char *title, bool offered)
{
    UiBox place = {AT_LEAST(BUTTON_WIDTH), EXACTLY(FINGERTIP)};
    if (!offered) {
        ui_box(ui, place);
    }
    return offered && widget_button(ui, place, (ButtonLook){title});
}

void pager_buttons(Ui *ui, Pager *pager, int count)
{
    int page = pager->first / pager->page_size + 1;
    int pages = (count + pager->page_size - 1) / pager->page_size;
    if (pages <= 1) {
        return;
    }

    ui_open(ui, (UiBox){.flow = FLOW_ROW});
    int turn = -turn_button(ui, C_("page", "Previous"), page > 1);
    ui_text(ui, (UiBox){.width = FILL},
            (TextStyle){TYPE_SMALL, COLOR_QUIET, ALIGN_CENTRE, .wrap = true},
            F_("Page {page} of {pages}", ARG("page", page), ARG("pages", pages)));
    turn += turn_button(ui, C_("page", "Next"), page < pages);
    ui_close(ui);

    if (turn != 0) {
        pager->first += turn * pager->page_size;
        scroll_rewind(ui);
    }
}
