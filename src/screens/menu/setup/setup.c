/* The set-up screen: who sits where, and the rules, with a preview of bots playing by them. */
#include "base/translation.h"
#include "screens/common/demo.h"
#include "screens/common/modes.h"
#include "screens/common/rule_cards.h"
#include "screens/common/rule_rows.h"
#include "screens/menu/menu_screens.h"
#include "screens/menu/setup/seats.h"
#include "ui/columns.h"
#include "ui/notice.h"
#include "ui/page.h"

enum {
    MAX_RULES_WIDTH = 392,
    START_WIDTH = 200,
    MIN_PREVIEW_HEIGHT = 100,
    PREVIEW_PADDING = 14,
};

static void preview(Ui *ui, Demo *demo, Lineup seated)
{
    lineup_fit_seats(&seated);
    MatchConfig wanted = lineup_config(&seated, NULL, 0);
    UiBox place = {.height = LEFTOVER(MIN_PREVIEW_HEIGHT),
                   .optional = true,
                   .padding = PAD(PREVIEW_PADDING, PREVIEW_PADDING)};
    demo_picture(ui, panel_plate(place), demo, &wanted, DEMO_PLAYING);
}

/* These three return whether the draft has changed. A mode that needs more seats gets bots, and one
 * that has fewer leaves the seats as they are. */
static bool take_pick(Route *route)
{
    Lineup *draft = &route->setup.lineup;
    Pick pick = route->pick;
    route->pick = (Pick){PICK_NONE};
    if (pick.kind != PICK_NONE) {
        modes_apply_pick(draft->game, pick, &draft->rules, &draft->goal.count);
    }
    while (draft->seat_count < lineup_contest(draft).min_seats) {
        lineup_add_usual_bot(draft);
    }
    return pick.kind != PICK_NONE;
}

/* It keeps the mode and the map, which have their cards. */
static bool reset_link(Ui *ui, Panel panel, Lineup *draft)
{
    const Game *game = draft->game;
    const ModeCard *mode = modes_find(game, &draft->rules);
    Rules rules = mode ? modes_restore_rules(game, &draft->rules) : lineup_standard(game, 1).rules;
    int first_to = mode ? mode->first_to : FIRST_TO_OPTION.standard;
    if (!game_has_rivals(game, &draft->rules, draft->seat_count)) {
        first_to = draft->goal.count;
    }

    bool differs = first_to != draft->goal.count || !modes_play_alike(game, &draft->rules, &rules);
    /* TRANSLATORS: A link that restores the usual rules. */
    if (!differs || !panel_link(ui, panel, _("Reset"))) {
        return false;
    }
    draft->rules = rules;
    draft->goal.count = first_to;
    return true;
}

static bool rules_panel(Ui *ui, Route *route, Transition *next)
{
    Lineup *draft = &route->setup.lineup;
    RuleRows rows = rule_rows_open(ui, draft->game, 1, true);
    if (!ui->style->stacked) {
        rule_cards(ui, &(RuleCards){{draft->game, draft->rules}, true, .on_panel = true}, next);
    }
    if (game_has_rivals(draft->game, &draft->rules, draft->seat_count)) {
        rule_row(&rows, &FIRST_TO_OPTION, &draft->goal.count);
    }
    rule_rows_of_game(&rows, draft->game, draft->seat_count, &draft->rules, &route->shows_more);
    rule_rows_close(&rows);

    rule_rows_guide_link(&rows, draft->game, &draft->rules, next);
    return reset_link(ui, rows.panel, draft) || rows.changed;
}

static Transition start(Ui *ui, MatchSetup setup)
{
    Lineup seated = setup.lineup;
    lineup_fit_seats(&seated);
    if (!lineup_is_plugged_in(&seated, ui->devices)) {
        notice_show(ui, _("A seat's gamepad is missing. Plug it in, or choose other controls."));
        return go_stay();
    }
    setup.lineup.goal = goal_for(seated.game, &seated.rules, seated.seat_count, seated.goal);
    return go_play(setup);
}

static Transition frame(const ScreenContext *context, void *state)
{
    Ui *ui = context->ui;
    MatchSetup *setup = &context->route->setup;
    Transition next = go_stay();
    bool changed = take_pick(context->route);
    Page page = page_open(ui, true);
    page_title(ui, &page, _(setup->lineup.game->title),
               setup->saved_in ? _("Choose who plays, and by what rules")
                               : _("For now only. Your custom match stays as it is"));
    ui->in_order = true;

    ui_prefer_next(ui);
    /* TRANSLATORS: A button that starts the match. */
    bool starting = page_action(ui, &page, START_WIDTH, (ButtonLook){_("Start"), .primary = true});

    Columns columns = columns_open(ui);
    columns_next(ui, &columns, (UiBox){FILL, .gap = SPACE_SMALL});
    if (ui->style->stacked) {
        rule_cards(ui, &(RuleCards){{setup->lineup.game, setup->lineup.rules}, true}, &next);
    }
    changed |= setup_seats(ui, context->profile, &setup->lineup);
    preview(ui, state, setup->lineup);
    columns_next(ui, &columns, (UiBox){.width = FILL_WITHIN(0, MAX_RULES_WIDTH)});
    changed |= rules_panel(ui, context->route, &next);
    columns_close(ui, &columns);

    if (page_back(ui, &page)) {
        next = go_pop();
    }
    page_close(ui, &page);

    if (changed && setup->saved_in) {
        *setup->saved_in = setup->lineup;
        profile_changed(context->profile);
    }
    return starting || ui_take(ui, ACTION_PAUSE) ? start(ui, *setup) : next;
}

static void enter(const ScreenContext *context, void *state)
{
    Demo *demo = state;
    demo->seed = random_next(context->random);
}

static void leave(void *state)
{
    demo_stop(state);
}

const Screen SETUP_SCREEN = {N_("Set-up - Bankshot"), sizeof(Demo), frame, enter, leave};
