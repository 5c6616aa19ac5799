/* A game's built-in maps, for the set-up or the room below. */
#include "base/translation.h"
#include "screens/common/modes.h"
#include "screens/common/pictures.h"
#include "screens/menu/choosers/cards.h"
#include "screens/menu/menu_screens.h"

static const CardsLook LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {5, 90}, [FORM_NARROW] = {2, 104}, [FORM_SHORT] = {5, 56}};

static Transition frame(const ScreenContext *context, void *state)
{
    (void)state;
    const Game *game = context->route->chooser.game;
    const RuleMenu *menu = rule_menu_of(game);
    Rules rules = context->route->chooser.rules;
    int current = rules.values[menu->map_option];
    Transition next = go_stay();

    CardPage cards =
        cards_open_page(context->ui, LOOKS, _("Maps"), _("Any mode plays on any of them"));
    cards_mark_choices(&cards, _("Map"));
    for (int map = 0; map <= game->rulebook.options[menu->map_option].max; map++) {
        rules.values[menu->map_option] = map;
        int level = rules_choose_level(game->levels, &rules);
        LevelBrief brief = menu->describe_level(level);
        Card card = {brief.title, .is_preferred = map == current};
        if (cards_open_card(&cards, &card)) {
            next = go_pick(PICK_MAP, map);
        }
        picture_level(context->ui, cards_picture_place(&cards), game, level);
        cards_close_card(&cards, &card);
    }
    return cards_close_page(&cards, next);
}

const Screen MAPS_SCREEN = {N_("Maps - Bankshot"), .frame = frame};
