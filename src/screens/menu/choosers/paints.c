/* The paints that stars open, of which the player wears one. */
#include "base/translation.h"
#include "screens/common/pictures.h"
#include "screens/common/stars.h"
#include "screens/menu/choosers/cards.h"
#include "screens/menu/menu_screens.h"

static const CardsLook LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {4, 90, 48}, [FORM_NARROW] = {2, 76, 44}, [FORM_SHORT] = {4, 60, 42}};

static Transition frame(const ScreenContext *context, void *state)
{
    (void)state;
    Profile *profile = context->profile;
    const Game *game = context->route->chooser.game;
    const MissionKit *kit = mission_kit_of(game);
    int stars = stars_load(profile, game).total;
    int worn = stars_worn_paint(profile, game);
    Transition next = go_stay();

    CardPage cards = cards_open_page(context->ui, LOOKS, C_("of a tank", "Paint"),
                                     _("You wear it in every mode"));
    cards_mark_choices(&cards, C_("of a tank", "Paint"));
    for (int paint = 0; paint < kit->paint_count; paint++) {
        int needed = kit->paint_stars[paint];
        Card card = {_(kit->paint_name(paint)), .is_preferred = paint == worn,
                     .tick = paint == worn ? C_("paint", "Worn") : NULL};
        if (stars < needed) {
            text_say(card.line, LABEL_SIZE, NP_("Opens at {count} star", "Opens at {count} stars"),
                     ARG("count", needed));
            text_say(card.refusal, LABEL_SIZE,
                     NP_("That paint opens at {count} star, and you have {stars}.",
                         "That paint opens at {count} stars, and you have {stars}."),
                     ARG("count", needed), ARG("stars", stars));
        }
        if (cards_open_card(&cards, &card)) {
            profile->settings.paint = paint;
            profile_save(profile);
            next = go_pop();
        }
        picture_paint(context->ui, cards_picture_place(&cards), game, paint);
        cards_close_card(&cards, &card);
    }
    return cards_close_page(&cards, next);
}

/* TRANSLATORS: A noun: the pattern on a tank. */
const Screen PAINTS_SCREEN = {N_("Paint - Bankshot"), .frame = frame};
