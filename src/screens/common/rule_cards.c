#include "screens/common/rule_cards.h"

#include "base/translation.h"
#include "screens/common/modes.h"
#include "screens/common/pictures.h"
#include "ui/widgets.h"

enum {
    CARD_HEIGHT = 54,
    PICTURE_WIDTH = 68,
    CHEVRON_WIDTH = 26,
};

UiBox rule_card_open(Ui *ui, const RuleCards *cards, const RuleCard *card, Transition *next)
{
    UiBox place = {.height = AT_LEAST(CARD_HEIGHT),
                   .flow = FLOW_ROW,
                   .gap = SPACE_CONTROLS,
                   .padding = PAD(SPACE_TINY, SPACE_TINY)};
    if (!cards->editable) {
        ui_open(ui, place);
    } else {
        ItemState state = widget_open_card(ui, place, (ItemSpec){ROLE_BUTTON, card->label});
        if (state.focused && !ui->touch_in_use) {
            ui->help = card->help;
        }
        if (state.chosen) {
            *next = (Transition){TRANSITION_PUSH, {card->screen, .chooser = cards->chooser}};
            next->route.chooser.picks = true;
        }
    }

    UiBox *box = layout_box(&ui->layout, ui->layout.parent);
    box->background = cards->on_panel ? COLOR_BACKGROUND : COLOR_PANEL;
    box->radius = CONTROL_RADIUS;
    return (UiBox){.width = EXACTLY(PICTURE_WIDTH)};
}

void rule_card_close(Ui *ui, const RuleCards *cards, const RuleCard *card)
{
    ui_open(ui, (UiBox){FILL, .justify = JUSTIFY_CENTRE, .gap = SPACE_HAIR});
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_KEY, COLOR_QUIET, .wrap = true}, card->caption);
    ui_text(ui, (UiBox){0},
            (TextStyle){TYPE_STRONG, COLOR_TEXT, .wrap = true, .smaller = TYPE_BIT(TYPE_KEY)},
            card->title);
    ui_close(ui);
    if (cards->editable) {
        widget_chevron(ui, (UiBox){.width = EXACTLY(CHEVRON_WIDTH)}, 1, COLOR_QUIET);
    }
    ui_close(ui);
}

static void mode_card(Ui *ui, const RuleCards *cards, Transition *next)
{
    const Game *game = cards->chooser.game;
    const Rules *rules = &cards->chooser.rules;
    const ModeCard *mode = modes_find(game, rules);
    Rules own = modes_restore_rules(game, rules);
    const char *changed =
        /* TRANSLATORS: Above a mode's name, when the player has changed its rules. */
        game_is_in_campaign(game, rules) ? _("Changed, so no stars") : _("Mode, changed");
    bool is_plain = cards->omits_level || modes_play_alike(game, rules, &own);
    RuleCard card = {_("Mode"), is_plain ? _("Mode") : changed, _(mode->title), _(mode->line),
                     SCREEN_MODES};

    UiBox place = rule_card_open(ui, cards, &card, next);
    picture_mode(ui, place, game, rule_menu_of(game)->mode_of(rules));
    rule_card_close(ui, cards, &card);
}

static void level_card(Ui *ui, const RuleCards *cards, Transition *next)
{
    const Game *game = cards->chooser.game;
    int level = rules_choose_level(game->levels, &cards->chooser.rules);
    LevelBrief brief = rule_menu_of(game)->describe_level(level);
    const char *mission = F_("Mission {number}", ARG("number", level));
    RuleCard card = {_("Map"), _("Map"), brief.title, _("A drawn map, or a random maze"),
                     SCREEN_MAPS};
    if (game_is_in_campaign(game, &cards->chooser.rules)) {
        card = (RuleCard){_("Mission"), mission, brief.title, _("Any that your stars have opened"),
                          SCREEN_MISSIONS};
    }

    UiBox place = rule_card_open(ui, cards, &card, next);
    picture_level(ui, place, game, level);
    rule_card_close(ui, cards, &card);
}

void rule_cards(Ui *ui, const RuleCards *cards, Transition *next)
{
    if (rule_menu_of(cards->chooser.game)) {
        ui_open(ui, (UiBox){.gap = SPACE_TIGHT});
        mode_card(ui, cards, next);
        if (!cards->omits_level) {
            level_card(ui, cards, next);
        }
        ui_close(ui);
    }
}
