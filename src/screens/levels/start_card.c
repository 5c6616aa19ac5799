#include "screens/levels/start_card.h"

#include "screens/common/level_card.h"
#include "ui/widgets.h"

enum {
    TITLE_HEIGHT = 26
};

bool start_card(Ui *ui, const Design *design, float picture_height, const char *title)
{
    UiBox card = {FILL, .gap = SPACE_TIGHT, .padding = PAD(SPACE_SMALL, SPACE_SMALL)};
    bool chosen = widget_open_card(ui, card, (ItemSpec){ROLE_BUTTON, title, "start"}).chosen;
    level_picture(ui, (UiBox){.height = EXACTLY(picture_height)}, design);
    ui_text(ui, (UiBox){.height = AT_LEAST(TITLE_HEIGHT), .padding = PAD(SPACE_TINY, 0)},
            (TextStyle){TYPE_STRONG, COLOR_TEXT, .wrap = true, .smaller = TYPE_BIT(TYPE_KEY)},
            title);
    ui_close(ui);
    return chosen;
}
