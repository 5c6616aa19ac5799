#include "screens/menu/choosers/cards.h"

#include "base/translation.h"
#include "screens/common/pictures.h"
#include "ui/access.h"
#include "ui/notice.h"
#include "ui/scroll.h"

enum {
    SIGN_WIDTH = 20
};

static const float MARK_OPACITY = 0.55f;

static const struct {
    float padding;
    float gap;
    Type title;
    Type line;
} LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {SPACE_MEDIUM, 14, TYPE_HEADING, TYPE_SMALL},
    [FORM_NARROW] = {SPACE_SMALL, SPACE_SMALL, TYPE_STRONG, TYPE_SMALL},
    [FORM_SHORT] = {SPACE_SMALL, SPACE_SMALL, TYPE_STRONG, TYPE_KEY},
};

float cards_text_scale(const Ui *ui)
{
    return (float)int_max(ui->canvas->text_percent, 100) / 100;
}

int cards_columns(const Ui *ui, int usual)
{
    return int_max((int)roundf((float)usual / cards_text_scale(ui)), int_min(usual, 2));
}

CardPage cards_open_page(Ui *ui, const CardsLook looks[FORM_COUNT], const char *title,
                         const char *subtitle)
{
    CardPage cards = {ui, page_open(ui, true), &looks[ui->form]};
    page_title(ui, &cards.page, title, subtitle);
    cards.scroll = scroll_open(ui, (UiBox){.height = FILL});
    ui_open(ui, (UiBox){.height = FILL,
                        .flow = FLOW_GRID,
                        .columns = cards_columns(ui, cards.look->columns),
                        .gap = LOOKS[ui->form].gap});
    return cards;
}

void cards_mark_choices(CardPage *cards, const char *name)
{
    cards->are_choices = true;
    access_mark(cards->ui, MARK_CHOICES, name);
}

Transition cards_close_page(CardPage *cards, Transition next)
{
    Ui *ui = cards->ui;
    ui_close(ui);
    scroll_close(ui, cards->scroll);
    bool leaving = page_back(ui, &cards->page);
    page_close(ui, &cards->page);
    return leaving ? go_pop() : next;
}

void cards_reveal_preferred(Ui *ui)
{
    ui->focus_moves += ui->shown.count == 0;
}

bool cards_open_card(CardPage *cards, const Card *card)
{
    Ui *ui = cards->ui;
    float padding = LOOKS[ui->form].padding;
    bool beside = cards->look->columns == 1;
    if (card->is_preferred) {
        ui_prefer_next(ui);
        cards_reveal_preferred(ui);
    }

    UiBox place = {.flow = beside ? FLOW_ROW : FLOW_COLUMN,
                   .gap = beside ? SPACE_MEDIUM : padding,
                   .padding = PAD(padding, padding),
                   .border = color_fade(COLOR_ACCENT, card->is_preferred ? MARK_OPACITY : 0),
                   .border_width = OUTLINE_WIDTH};
    ItemSpec spec = {cards->are_choices ? ROLE_RADIO : ROLE_BUTTON, card->title,
                     .on = cards->are_choices && card->is_preferred};
    bool chosen = widget_open_card(ui, place, spec).chosen;
    if (chosen && card->refusal[0] != '\0') {
        notice_show(ui, card->refusal);
        return false;
    }
    return chosen;
}

UiBox cards_picture_place(const CardPage *cards)
{
    float size = cards->look->picture_size;
    return cards->look->columns == 1 ? (UiBox){.width = EXACTLY(size)}
                                     : (UiBox){.height = FILL_WITHIN(size, 0)};
}

void cards_close_card(CardPage *cards, const Card *card)
{
    Ui *ui = cards->ui;
    bool beside = cards->look->columns == 1;
    bool locked = card->refusal[0] != '\0';
    ui_open(ui, (UiBox){FILL, AT_LEAST(cards->look->words_height),
                        .justify = beside ? JUSTIFY_CENTRE : JUSTIFY_START, .gap = SPACE_HAIR});

    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_TIGHT});
    ui_text(ui, (UiBox){.width = FILL},
            (TextStyle){LOOKS[ui->form].title, locked ? COLOR_QUIET : COLOR_TEXT, .wrap = true,
                        .smaller = TYPE_BIT(TYPE_STRONG) | TYPE_BIT(TYPE_KEY)},
            card->title);
    if (card->note[0] != '\0') {
        ui_text(ui, (UiBox){0}, (TextStyle){TYPE_KEY, COLOR_ACCENT}, card->note);
    }
    if (locked || card->tick) {
        (locked ? picture_lock : picture_tick)(ui, SIGN_WIDTH);
        /* TRANSLATORS: Read aloud for a padlock on a rival, a mission or a paint. */
        access_text(ui, locked ? _("Locked") : card->tick);
    }
    ui_close(ui);

    if (card->line[0] != '\0') {
        ui_text(ui, (UiBox){0}, (TextStyle){LOOKS[ui->form].line, COLOR_QUIET, .wrap = true},
                card->line);
    }
    ui_close(ui);
    ui_close(ui);
}
