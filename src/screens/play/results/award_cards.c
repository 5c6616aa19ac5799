#include "screens/play/results/award_cards.h"

#include "screens/common/pictures.h"
#include "ui/panel.h"
#include "views/common/seat_names.h"

enum {
    BADGE_WIDTH = 22,
    BADGE_RADIUS = 10,
};

/* Of the screen: the most that a figure may take at the end of its row. */
static const float FIGURE_SHARE = 0.36f;

static const struct {
    float medal_side;
    int most_seats;    /* whose table leaves room under it */
    float tight_width; /* of a screen on which three cards are tight */
    bool is_listed;    /* one under another, each with its figure at its end */
} LOOKS[FORM_COUNT] = {[FORM_WIDE] = {44, MAX_SEATS, 1200},
                       [FORM_NARROW] = {34, 3, 0, true},
                       [FORM_SHORT] = {34, 2, 940}};

typedef struct Medal {
    const ReviewKit *kit;
    int kind;
} Medal;

static void paint_medal(Canvas *canvas, Rect area, const void *data)
{
    const Medal *medal = data;
    medal->kit->draw_award(canvas, (Spot){rect_centre(area), area.width / 2}, medal->kind);
}

static void add_medal(Ui *ui, const Scene *scene, const Award *award, float side)
{
    ui_picture(ui, (UiBox){.width = EXACTLY(side)}, paint_medal,
               &(Medal){scene->view->review, award->kind}, sizeof(Medal));
}

/* On a tight card, the medal takes the place of the holder's badge. */
static void add_holder(Ui *ui, const Scene *scene, const Award *award, bool is_tight)
{
    const AwardHolder *holder = &award->holder;
    Badge badge = scene_badge(scene, holder->seat, BADGE_RADIUS);
    color_assign(&badge.colors, holder->seat, holder->color);
    ui_open(ui, (UiBox){.height = AT_LEAST(BADGE_WIDTH), .flow = FLOW_ROW, .gap = SPACE_TIGHT});
    if (is_tight) {
        add_medal(ui, scene, award, BADGE_WIDTH);
    } else {
        picture_badge(ui, (UiBox){.width = EXACTLY(BADGE_WIDTH)}, badge);
    }
    ui_text(ui, (UiBox){.width = FILL},
            (TextStyle){TYPE_STRONG, COLOR_TEXT, .smaller = TYPE_BIT(TYPE_KEY)},
            HOLDER_NAME(&scene->match->config, holder->seat, holder->name));
    ui_close(ui);
}

static void add_award(Ui *ui, const Scene *scene, const Award *award, bool is_tight)
{
    /* The review may have been made in another language. */
    AwardClaim claim = scene->view->review->claim(&award->holder.feats, award->kind);
    bool is_listed = LOOKS[ui->form].is_listed;
    TextStyle figure = {TYPE_SMALL, COLOR_QUIET, .wrap = true, .smaller = TYPE_BIT(TYPE_KEY)};
    UiBox card = {.flow = FLOW_ROW, .gap = SPACE_SMALL};
    if (!is_listed) {
        card = panel_plate(card);
        card.width = (Size)FILL;
        card.padding = (Insets){SPACE_CONTROLS, SPACE_TIGHT, SPACE_TINY, SPACE_TIGHT};
    }

    ui_open(ui, card);
    if (!is_tight) {
        add_medal(ui, scene, award, LOOKS[ui->form].medal_side);
    }
    ui_open(ui, (UiBox){FILL, .justify = JUSTIFY_CENTRE});
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_KEY, COLOR_ACCENT, .wrap = true}, _(claim.title));
    add_holder(ui, scene, award, is_tight);
    bool ends_row =
        is_listed && label_size(ui->canvas, claim.figure, (LabelStyle){.type = figure.type}).x <=
                         FIGURE_SHARE * ui->screen.width;
    if (!ends_row) {
        ui_text(ui, (UiBox){0}, figure, claim.figure);
    }
    ui_close(ui);
    if (ends_row) {
        figure.wrap = false;
        ui_text(ui, (UiBox){0}, figure, claim.figure);
    }
    ui_close(ui);
}

void results_awards(Ui *ui, const PlaySession *session, AwardsPlace place)
{
    const Awards *awards = &session->review.awards;
    bool is_crowded = session->scene.match->config.seat_count > LOOKS[ui->form].most_seats;
    if (awards->count == 0 || is_crowded != (place == AWARDS_ABOVE_TABLE)) {
        return;
    }

    bool is_tight = awards->count == MAX_AWARDS && ui->screen.width < LOOKS[ui->form].tight_width;
    UiBox list = {.gap = SPACE_TIGHT, .padding = PAD(ui->style->padding, SPACE_SMALL)};
    ui_open(ui, LOOKS[ui->form].is_listed ? panel_plate(list)
                                          : (UiBox){.flow = FLOW_ROW, .gap = SPACE_SMALL});
    for (int i = 0; i < awards->count; i++) {
        add_award(ui, &session->scene, &awards->items[i], is_tight);
    }
    ui_close(ui);
}
