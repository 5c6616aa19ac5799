#include "screens/levels/showcase.h"

#include "screens/common/level_card.h"
#include "ui/scroll.h"

enum {
    LEAST_PICTURE_HEIGHT = 120
};

static const struct {
    Flow flow;
    float column_width; /* 0 for all there is */
    float button_height;
    float gap;
    Type words;
    float most_picture_height; /* 0 for no limit */
    float helped_height;       /* of a button with its help; 0 if that is left out */
} LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {FLOW_ROW, 340, 56, SPACE_CONTROLS, TYPE_BODY, 0, 76},
    [FORM_NARROW] = {FLOW_COLUMN, 0, 52, SPACE_SMALL, TYPE_SMALL, 340, 64},
    [FORM_SHORT] = {FLOW_ROW, 340, FINGERTIP, SPACE_TIGHT, TYPE_SMALL},
};

Showcase showcase_open(Ui *ui, const KeptLevel *level, const char *title, const char *subtitle)
{
    Page page = page_open(ui, true);
    page_title(ui, &page, title, subtitle);

    /* The words scroll, and take the picture with them if it is above them. */
    bool is_stacked = LOOKS[ui->form].flow == FLOW_COLUMN;
    UiBox body = {.height = FILL, .flow = LOOKS[ui->form].flow, .gap = ui->style->gap};
    float width = LOOKS[ui->form].column_width * (float)ui->canvas->text_percent / 100;
    UiBox column = {EXACTLY(width), .gap = LOOKS[ui->form].gap};
    Scroll *scroll = NULL;
    if (is_stacked) {
        scroll = scroll_open(ui, body);
    } else {
        ui_open(ui, body);
    }
    ui_open(ui, (UiBox){FILL, FILL, .justify = JUSTIFY_CENTRE});
    ui_open(ui, (UiBox){.height =
                            FILL_WITHIN(LEAST_PICTURE_HEIGHT, LOOKS[ui->form].most_picture_height),
                        .padding = PAD(LOOKS[ui->form].gap, LOOKS[ui->form].gap),
                        .background = COLOR_SHADOW,
                        .radius = PANEL_RADIUS});
    level_picture(ui, (UiBox){.height = FILL}, &level->design);
    ui_close(ui);
    ui_close(ui);
    if (is_stacked) {
        ui_open(ui, column);
    } else {
        scroll = scroll_open(ui, column);
    }
    return (Showcase){page, scroll};
}

bool showcase_close(Ui *ui, Showcase *showcase)
{
    if (LOOKS[ui->form].flow == FLOW_COLUMN) {
        ui_close(ui);
        scroll_close(ui, showcase->scroll);
    } else {
        scroll_close(ui, showcase->scroll);
        ui_close(ui);
    }
    bool leaving = page_back(ui, &showcase->page);
    page_close(ui, &showcase->page);
    return leaving;
}

void showcase_words(Ui *ui, Color color, const char *text)
{
    if (text && text[0] != '\0') {
        ui_text(ui, (UiBox){.padding = PAD(SPACE_HAIR, SPACE_HAIR)},
                (TextStyle){LOOKS[ui->form].words, color, .wrap = true}, text);
    }
}

void showcase_problem(Ui *ui, const KeptLevel *level)
{
    if (level->packed.size == 0) {
        showcase_words(ui, COLOR_DANGER,
                       F_("Fix this before it can be played or sent as a link: {cause}",
                          ARG("cause", ERROR_SENTENCE(&level->problem))));
    }
}

ShowcaseButton showcase_friends_button(const ScreenContext *context, const KeptLevel *level)
{
    bool is_offered = level->packed.size > 0 && context->can_go_online;
    return (ShowcaseButton){is_offered ? _("Play with friends") : NULL, true,
                            .help = _("Opens a room with this level")};
}

int showcase_buttons(Ui *ui, const ShowcaseButton buttons[], int count)
{
    int chosen = -1;
    bool is_first = true;
    ui_open(ui, (UiBox){.flow = FLOW_GRID, .columns = 2, .gap = LOOKS[ui->form].gap});
    ui_prefer_next(ui);
    for (int i = 0; i < count; i++) {
        const char *help = LOOKS[ui->form].helped_height > 0 ? buttons[i].help : NULL;
        float height = help ? LOOKS[ui->form].helped_height : LOOKS[ui->form].button_height;
        UiBox place = {.height = EXACTLY(height), .spans = buttons[i].wide};
        ButtonLook look = {buttons[i].title, help, buttons[i].key, .primary = is_first};
        if (look.title && widget_button(ui, place, look)) {
            chosen = i;
        }
        is_first &= !look.title;
    }
    ui_close(ui);
    return chosen;
}
