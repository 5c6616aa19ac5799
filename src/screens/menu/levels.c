/* The level select: a card for each level of the chosen game, with its records. */
#include "base/translation.h"
#include "screens/common/campaign.h"
#include "screens/common/demo.h"
#include "screens/common/pictures.h"
#include "screens/menu/choosers/cards.h"
#include "screens/menu/menu_screens.h"
#include "ui/access.h"
#include "ui/page.h"
#include "ui/scroll.h"
#include "views/common/duration.h"

#include <assert.h>

enum {
    MAX_LEVELS = 10,
    TICK_WIDTH = 24,
};

typedef struct LevelsLook {
    int columns;
    float gap;
    float padding;
    Flow within_card; /* the picture, and then the words */
    float picture_gap;
    float words_width; /* beside the picture */
    float title_height;
    Type title;
    float picture_height;  /* at least */
    float progress_height; /* below the cards; 0 if it has a card's place */
    Type progress;
} LevelsLook;

static const LevelsLook LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {5, SPACE_MEDIUM, SPACE_CONTROLS, FLOW_COLUMN, SPACE_SMALL, .title_height = 28,
                   .title = TYPE_STRONG, .picture_height = 100, .progress_height = 72,
                   .progress = TYPE_HEADING},
    [FORM_NARROW] = {1, SPACE_SMALL, SPACE_SMALL, FLOW_ROW, 14, 206, 24, TYPE_STRONG, 60, 64,
                     TYPE_HEADING},
    [FORM_SHORT] = {3, SPACE_CONTROLS, SPACE_SMALL, FLOW_COLUMN, SPACE_TINY, .title_height = 24,
                    .title = TYPE_STRONG, .picture_height = 60, .progress = TYPE_LOGO},
};

typedef struct Levels {
    Demo demos[MAX_LEVELS];
} Levels;

static void card_words(Ui *ui, const Profile *profile, int level)
{
    const LevelsLook *look = &LOOKS[ui->form];
    Best best = campaign_best(profile, profile->game, level);
    Size width = EXACTLY(look->words_width * cards_text_scale(ui));
    ui_open(ui, (UiBox){look->words_width > 0 ? width : (Size){0}, .justify = JUSTIFY_CENTRE});

    ui_open(ui, (UiBox){.height = AT_LEAST(look->title_height), .flow = FLOW_ROW});
    TextStyle title = {look->title, COLOR_TEXT, .wrap = true, .smaller = TYPE_BIT(TYPE_KEY)};
    ui_textf(ui, (UiBox){.width = FILL}, title, "%d  %s", level,
             campaign_title(profile->game, level));
    if (best.ticks > 0) {
        picture_tick(ui, TICK_WIDTH);
        access_text(ui, C_("level", "Cleared"));
    }
    ui_close(ui);

    char time[DURATION_SIZE];
    duration_format_exactly(best.ticks, time);
    ui_text(ui, (UiBox){.padding = PAD(0, SPACE_HAIR)},
            (TextStyle){TYPE_SMALL, COLOR_QUIET, .wrap = true},
            best.ticks > 0
                ? F_("{time}  ·  score {score}", ARG("time", time), ARG("score", best.score))
                : _("Not cleared yet"));
    ui_close(ui);
}

/* Only one card plays: the one that has the focus, which by touch stays on the next to clear. */
static bool level_card(Ui *ui, const Profile *profile, Demo *demo, int level)
{
    const LevelsLook *look = &LOOKS[ui->form];
    if (level == campaign_next(profile, profile->game)) {
        ui_prefer_next(ui);
        cards_reveal_preferred(ui);
    }
    UiBox card = {.flow = look->within_card,
                  .gap = look->picture_gap,
                  .padding = PAD(look->padding, look->padding)};
    ItemState state =
        widget_open_card(ui, card, (ItemSpec){ROLE_BUTTON, campaign_title(profile->game, level)});

    Lineup lineup = campaign_lineup(profile->game, level);
    MatchConfig wanted = lineup_config(&lineup, NULL, 0);
    demo_picture(ui, (UiBox){FILL, FILL_WITHIN(look->picture_height, 0)}, demo, &wanted,
                 ui->focus == state.id ? DEMO_PLAYING : DEMO_STILL);
    card_words(ui, profile, level);
    ui_close(ui);
    return state.chosen;
}

static void progress(Ui *ui, const Profile *profile)
{
    const LevelsLook *look = &LOOKS[ui->form];
    int length = campaign_length(profile->game);
    int cleared = 0;
    int ticks = 0;
    for (int level = 1; level <= length; level++) {
        Best best = campaign_best(profile, profile->game, level);
        cleared += best.ticks > 0;
        ticks += best.ticks;
    }

    char time[DURATION_SIZE];
    duration_format_exactly(ticks, time);
    ui_open(ui, (UiBox){.height = AT_LEAST(look->progress_height),
                        .justify = JUSTIFY_CENTRE,
                        .gap = look->progress_height > 0 ? SPACE_HAIR : SPACE_SMALL,
                        .padding.bottom = look->progress_height > 0 ? 0 : SPACE_SMALL,
                        .border = COLOR_PANEL,
                        .border_width = FOCUS_WIDTH,
                        .radius = PANEL_RADIUS});
    Color color = cleared == length ? COLOR_CLEARED : COLOR_TEXT;
    access_mark(ui, MARK_LINE, NULL);
    ui_text(ui, (UiBox){0}, (TextStyle){look->progress, color, ALIGN_CENTRE},
            F_("{number} of {total}", ARG("number", cleared), ARG("total", length)));
    /* TRANSLATORS: Captions under a count of levels, such as "3 of 10". */
    const char *caption = cleared > 0 ? N_("cleared, in {time}") : N_("cleared");
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_BODY, COLOR_QUIET, ALIGN_CENTRE, .wrap = true},
            F_(caption, ARG("time", time)));
    ui_close(ui);
}

static Transition frame(const ScreenContext *context, void *state)
{
    Levels *levels = state;
    Ui *ui = context->ui;
    const Profile *profile = context->profile;
    const LevelsLook *look = &LOOKS[ui->form];
    assert(campaign_length(profile->game) <= MAX_LEVELS);
    Transition next = go_stay();
    Page page = page_open(ui, true);
    page_title(ui, &page, _("Levels"), _("Play them in any order"));

    NodeId all = ui_open(ui, (UiBox){.height = FILL, .gap = look->gap});
    Scroll *scroll = scroll_open(ui, (UiBox){FILL, FILL});
    NodeId grid = ui_open(ui, (UiBox){.height = FILL,
                                      .flow = FLOW_GRID,
                                      .columns = cards_columns(ui, look->columns),
                                      .gap = look->gap});
    for (int level = 1; level <= campaign_length(profile->game); level++) {
        if (level_card(ui, profile, &levels->demos[level - 1], level)) {
            next = go_play_lineup(ui, campaign_lineup(profile->game, level));
        }
    }
    ui_close(ui);
    scroll_close(ui, scroll);
    ui_enter(ui, look->progress_height > 0 ? all : grid);
    progress(ui, profile);
    ui_enter(ui, page.body);

    if (page_back(ui, &page)) {
        next = go_pop();
    }
    page_close(ui, &page);
    return next;
}

static void leave(void *state)
{
    Levels *levels = state;
    for (int i = 0; i < MAX_LEVELS; i++) {
        demo_stop(&levels->demos[i]);
    }
}

const Screen LEVELS_SCREEN = {N_("Levels - Bankshot"), sizeof(Levels), frame, .leave = leave};
