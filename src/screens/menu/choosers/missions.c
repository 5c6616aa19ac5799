/* The missions: a card for each, and what the stars of the selected one need. */
#include "base/translation.h"
#include "screens/common/modes.h"
#include "screens/common/pictures.h"
#include "screens/common/stars.h"
#include "screens/menu/choosers/cards.h"
#include "screens/menu/menu_screens.h"
#include "ui/access.h"
#include "ui/notice.h"
#include "ui/panel.h"
#include "ui/scroll.h"

enum {
    PLAY_WIDTH = 150,
    CARD_STAR_WIDTH = 16,
    CARD_LOCK_WIDTH = 14,
    NEED_STAR_WIDTH = 19,
    NEED_HEIGHT = 22,
    SIDE_WIDTH = 240, /* of the needs beside the words, or the details beside the cards */
};

#define STARS_OUT_OF(won, total) \
    P_("{won} of {count} star", "{won} of {count} stars", total, ARG("won", won))

static const float LOCKED_FADE = 0.6f;
static const float BOSS_TINT = 0.16f;

static const struct {
    int columns;
    float picture_height; /* at least */
    Flow body;            /* the cards, and then the details */
    Flow details;         /* the words, and then the needs */
    float details_height; /* at least, below the cards */
    Type title;
} LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {8, 56, FLOW_COLUMN, FLOW_ROW, 92, TYPE_HEADING},
    [FORM_NARROW] = {3, 62, FLOW_COLUMN, FLOW_COLUMN, 160, TYPE_STRONG},
    [FORM_SHORT] = {4, 50, FLOW_ROW, FLOW_COLUMN, .title = TYPE_STRONG},
};

typedef struct MissionsScreen {
    Stars stars;
    LevelBrief briefs[MAX_MISSIONS + 1];
    int selected;
} MissionsScreen;

static void card_foot(Ui *ui, const MissionsScreen *screen, int mission)
{
    bool is_boss = screen->briefs[mission].has_boss;
    bool is_open = stars_open_mission(&screen->stars, mission);
    int won = __builtin_popcount(screen->stars.won[mission]);
    access_text(ui, is_boss ? _("Boss") : F_("Mission {number}", ARG("number", mission)));
    access_text(
        ui, is_open ? STARS_OUT_OF(won, STARS_PER_MISSION)
                    : P_("Opens at {count} star", "Opens at {count} stars", stars_needed(mission)));

    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = 1});
    access_mark(ui, MARK_SILENT, NULL);
    if (is_boss) {
        /* TRANSLATORS: A mission with a strong enemy; about five letters. */
        ui_text(ui, (UiBox){.width = FILL}, (TextStyle){TYPE_KEY, COLOR_DANGER}, _("Boss"));
    } else {
        ui_textf(ui, (UiBox){.width = FILL}, (TextStyle){TYPE_KEY, COLOR_QUIET}, "%d", mission);
    }
    if (is_open) {
        for (int star = 0; star < STARS_PER_MISSION; star++) {
            picture_star(ui, CARD_STAR_WIDTH, screen->stars.won[mission] >> star & 1);
        }
    } else {
        picture_lock(ui, CARD_LOCK_WIDTH);
        ui_textf(ui, (UiBox){.padding = PAD(SPACE_HAIR, 0)}, (TextStyle){TYPE_KEY, COLOR_QUIET},
                 "%d", stars_needed(mission));
        picture_star(ui, CARD_LOCK_WIDTH, true);
    }
    ui_close(ui);
}

/* The focus selects a card. A finger has none, so its first tap selects and its second plays.
 * Returns whether the mission is to be played. */
static bool mission_card(Ui *ui, MissionsScreen *screen, const Game *game, int mission)
{
    const LevelBrief *brief = &screen->briefs[mission];
    bool was_selected = screen->selected == mission;
    bool is_open = stars_open_mission(&screen->stars, mission);
    if (was_selected) {
        ui_prefer_next(ui);
        cards_reveal_preferred(ui);
    }

    ui_begin_scope(ui, "mission", mission);
    ItemState state =
        widget_open_card(ui,
                         (UiBox){.gap = SPACE_TINY,
                                 .padding = PAD(SPACE_TIGHT + 1, SPACE_TIGHT + 1),
                                 .border = ui->touch_in_use ? COLOR_ACCENT : COLOR_OUTLINE,
                                 .border_width = FOCUS_WIDTH},
                         (ItemSpec){ROLE_BUTTON, brief->title});
    ui_end_scope(ui);
    if (state.chosen || (state.focused && !ui->touch_in_use)) {
        screen->selected = mission;
    }

    UiBox *box = layout_box(&ui->layout, ui->layout.parent);
    box->border.alpha = was_selected || state.focused ? box->border.alpha : 0;
    box->background = color_mix(COLOR_PANEL, COLOR_DANGER, brief->has_boss ? BOSS_TINT : 0);
    picture_level(ui,
                  (UiBox){.height = FILL_WITHIN(LOOKS[ui->form].picture_height, 0),
                          .fade = is_open ? 0 : LOCKED_FADE},
                  game, mission);
    ui_text(ui, (UiBox){.height = AT_LEAST(2 * label_line_height(ui->canvas, TYPE_KEY))},
            (TextStyle){TYPE_KEY, is_open ? COLOR_TEXT : COLOR_QUIET, .wrap = true}, brief->title);
    card_foot(ui, screen, mission);
    ui_close(ui);
    return state.chosen && (was_selected || !ui->touch_in_use);
}

static bool mission_cards(Ui *ui, MissionsScreen *screen, const Game *game)
{
    bool chosen = false;
    Scroll *scroll = scroll_open(ui, (UiBox){FILL, FILL});
    ui_open(ui, (UiBox){.height = FILL,
                        .flow = FLOW_GRID,
                        .columns = cards_columns(ui, LOOKS[ui->form].columns),
                        .gap = SPACE_SMALL});
    for (int mission = 1; mission <= screen->stars.mission_count; mission++) {
        chosen |= mission_card(ui, screen, game, mission);
    }
    ui_close(ui);
    scroll_close(ui, scroll);
    return chosen;
}

static void describe_lock(const MissionsScreen *screen, char text[LABEL_SIZE])
{
    text_say(text, LABEL_SIZE,
             NP_("This opens at {count} star, and you have {stars}.",
                 "This opens at {count} stars, and you have {stars}."),
             ARG("count", stars_needed(screen->selected)), ARG("stars", screen->stars.total));
}

static void details(Ui *ui, const MissionsScreen *screen)
{
    int mission = screen->selected;
    const LevelBrief *brief = &screen->briefs[mission];
    bool is_open = stars_open_mission(&screen->stars, mission);
    char lock[LABEL_SIZE];
    describe_lock(screen, lock);

    Size side = EXACTLY(SIDE_WIDTH * cards_text_scale(ui));
    bool beside = LOOKS[ui->form].body == FLOW_ROW;
    Scroll *scroll = beside ? scroll_open(ui, (UiBox){side, FILL}) : NULL;
    UiBox place = panel_plate(
        (UiBox){.height = beside ? (Size)FILL : (Size)AT_LEAST(LOOKS[ui->form].details_height)});
    place.flow = LOOKS[ui->form].details;
    place.gap = SPACE_TIGHT;
    place.padding = (Insets)PAD(SPACE_LARGE, SPACE_CONTROLS);
    ui_open(ui, place);
    ui_open(ui,
            (UiBox){FILL, FILL, .justify = place.flow == FLOW_ROW ? JUSTIFY_CENTRE : JUSTIFY_START,
                    .gap = SPACE_TINY});
    ui_textf(ui, (UiBox){0}, (TextStyle){LOOKS[ui->form].title, COLOR_TEXT, .wrap = true}, "%d  %s",
             mission, brief->title);
    ui_text(ui, (UiBox){0},
            (TextStyle){TYPE_SMALL, is_open ? COLOR_QUIET : COLOR_ACCENT, .wrap = true},
            is_open ? brief->hint : lock);
    ui_close(ui);

    ui_open(ui, (UiBox){place.flow == FLOW_ROW ? side : (Size){0}, .justify = JUSTIFY_CENTRE});
    for (int star = 0; star < STARS_PER_MISSION; star++) {
        bool won = screen->stars.won[mission] >> star & 1;
        ui_open(ui, (UiBox){.height = AT_LEAST(NEED_HEIGHT), .flow = FLOW_ROW, .gap = SPACE_SMALL});
        picture_star(ui, NEED_STAR_WIDTH, won);
        access_text(ui, won ? _("Star won") : _("Star not won"));
        ui_text(ui, (UiBox){.width = FILL},
                (TextStyle){TYPE_SMALL, won ? COLOR_TEXT : COLOR_QUIET, .wrap = true},
                brief->star_needs[star]);
        ui_close(ui);
    }
    ui_close(ui);
    ui_close(ui);
    if (scroll) {
        scroll_close(ui, scroll);
    }
}

/* In a stacked form the head has no room for it, so it stands beside the main button. */
static bool tool(Ui *ui, Page *page, const char *text, const char *key)
{
    if (ui->style->stacked) {
        return page_action(ui, page, 0, (ButtonLook){text, .key = key});
    }
    NodeId before = ui_enter(ui, page->links);
    bool chosen =
        widget_link(ui, (UiBox){.height = EXACTLY(ui_target(ui, CONTROL_HEIGHT))}, text, key);
    ui_enter(ui, before);
    return chosen;
}

static void tools(Ui *ui, Page *page, Chooser *chooser, Transition *next)
{
    if (!chooser->picks &&
        tool(ui, page, chooser->people > 1 ? _("Two players") : _("One player"), "players")) {
        chooser->people = chooser->people > 1 ? 1 : 2;
    }
    if (ui_is_current(ui, ui_id(ui, "players")) && !ui->touch_in_use) {
        ui->help = _("One player, or two at this screen");
    }
    if (tool(ui, page, C_("of a tank", "Paint"), NULL)) {
        *next = (Transition){TRANSITION_PUSH, {SCREEN_PAINTS, .chooser = *chooser}};
    }
}

static Transition choose(const ScreenContext *context, const MissionsScreen *screen)
{
    const Chooser *chooser = &context->route->chooser;
    if (!stars_open_mission(&screen->stars, screen->selected)) {
        char lock[LABEL_SIZE];
        describe_lock(screen, lock);
        notice_show(context->ui, lock);
        return go_stay();
    }
    if (chooser->picks) {
        return go_pick(PICK_MISSION, screen->selected);
    }
    return go_play_lineup(context->ui,
                          stars_mission_lineup(chooser->game, screen->selected, chooser->people));
}

static Transition frame(const ScreenContext *context, void *state)
{
    MissionsScreen *screen = state;
    Ui *ui = context->ui;
    Chooser *chooser = &context->route->chooser;
    Transition next = go_stay();
    int most = STARS_PER_MISSION * screen->stars.mission_count;
    const char *subtitle = STARS_OUT_OF(screen->stars.total, most);
    Page page = page_open(ui, true);
    page_title(ui, &page, _("Missions"), subtitle);

    bool beside = LOOKS[ui->form].body == FLOW_ROW;
    ui_open(ui, (UiBox){.height = FILL,
                        .flow = LOOKS[ui->form].body,
                        .gap = beside ? SPACE_LARGE : SPACE_SMALL});
    bool chosen = mission_cards(ui, screen, chooser->game);
    details(ui, screen);
    ui_close(ui);

    tools(ui, &page, chooser, &next);
    if (ui->touch_in_use) {
        chosen |=
            page_action(ui, &page, PLAY_WIDTH,
                        (ButtonLook){chooser->picks ? _("Choose") : _("Play"), .primary = true});
    }
    if (page_back(ui, &page)) {
        next = go_pop();
    }
    page_close(ui, &page);
    return chosen ? choose(context, screen) : next;
}

static void enter(const ScreenContext *context, void *state)
{
    MissionsScreen *screen = state;
    const Chooser *chooser = &context->route->chooser;
    const Game *game = chooser->game;
    screen->stars = stars_load(context->profile, game);
    for (int mission = 1; mission <= screen->stars.mission_count; mission++) {
        screen->briefs[mission] = rule_menu_of(game)->describe_level(mission);
    }

    int current = chooser->rules.values[game->levels->option];
    screen->selected = current > 0 ? current : int_max(stars_next_mission(&screen->stars), 1);
}

const Screen MISSIONS_SCREEN = {N_("Missions - Bankshot"), sizeof(MissionsScreen), frame, enter};
