/* Stands in for a level whose files cannot be loaded, until they are saved again. */
#include "base/translation.h"
#include "screens/menu/menu_screens.h"
#include "ui/access.h"
#include "ui/notice.h"
#include "ui/page.h"
#include "ui/scroll.h"

static const Type TYPES[FORM_COUNT] = {
    [FORM_WIDE] = TYPE_HEADING, [FORM_NARROW] = TYPE_BODY, [FORM_SHORT] = TYPE_BODY};

static Transition frame(const ScreenContext *context, void *state)
{
    (void)state;
    Ui *ui = context->ui;
    Page page = page_open(ui, true);
    page_title(ui, &page, _("The level cannot be loaded"),
               _("Fix it and save it, and it starts by itself"));

    const char *problem = ERROR_TEXT(&context->route->error);
    UiBox plate = notice_plate();
    plate.padding = (Insets)PAD(SPACE_WIDE, SPACE_WIDE);
    Scroll *scroll = scroll_open(ui, (UiBox){.height = FILL});
    ui_text(ui, plate, (TextStyle){TYPES[ui->form], COLOR_TEXT, .wrap = true}, problem);
    access_announce(ui, problem);
    scroll_close(ui, scroll);

    bool leaving = page_link(ui, &page, _("Home")) || ui_take(ui, ACTION_BACK);
    page_close(ui, &page);
    return leaving ? go_pop() : go_stay();
}

const Screen LEVEL_ERROR_SCREEN = {N_("Level error - Bankshot"), .frame = frame};
