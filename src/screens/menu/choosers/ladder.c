/* The rivals of the chosen game, from the first rung to the last. */
#include "screens/common/ladder.h"

#include "base/translation.h"
#include "screens/common/pictures.h"
#include "screens/menu/choosers/cards.h"
#include "screens/menu/menu_screens.h"

enum {
    MAX_FEW_RIVALS = 6
};

static const CardsLook MANY[FORM_COUNT] = {
    [FORM_WIDE] = {5, 96, 86}, [FORM_NARROW] = {1, 76, 76}, [FORM_SHORT] = {5, 60, 76}};
static const CardsLook FEW[FORM_COUNT] = {
    [FORM_WIDE] = {3, 96}, [FORM_NARROW] = {1, 96, 76}, [FORM_SHORT] = {5, 60, 94}};

static const float LOCKED_SHADE = 0.6f;

static void rival_card(const ScreenContext *context, CardPage *cards, int rung, Transition *next)
{
    const Game *game = context->profile->game;
    const Rival *rival = ladder_rival(game, rung);
    int reached = ladder_next(context->profile, game);
    bool is_beaten = rung <= ladder_beaten(context->profile, game);
    Card card = {ladder_name(game, rung), .is_preferred = rung == reached,
                 .tick = is_beaten ? C_("rival", "Beaten") : NULL};
    text_say(card.line, LABEL_SIZE, rival->lines[MOOD_READY]);
    if (rung > reached) {
        /* TRANSLATORS: A rival's name cannot be inflected. */
        text_say(card.line, LABEL_SIZE, "Beat {name} first",
                 ARG("name", ladder_name(game, rung - 1)));
        text_say(card.refusal, LABEL_SIZE, "You meet {name} later. Beat {next} next.",
                 ARG("name", card.title), ARG("next", ladder_name(game, reached)));
    } else if (!is_beaten) {
        text_say(card.note, LABEL_SIZE, NC_("rival", "Next"));
    }

    if (cards_open_card(cards, &card)) {
        *next = go_play_lineup(context->ui, ladder_lineup(game, rung));
    }
    picture_face(context->ui, cards_picture_place(cards), &rival->face, MOOD_READY,
                 rung > reached ? LOCKED_SHADE : 0);
    cards_close_card(cards, &card);
}

static Transition frame(const ScreenContext *context, void *state)
{
    (void)state;
    const Game *game = context->profile->game;
    bool at_top = ladder_beaten(context->profile, game) == ladder_length(game);
    const char *subtitle =
        at_top ? P_("You have beaten all {count}. Play any again",
                    "You have beaten all {count}. Play any again", ladder_length(game))
               : P_("The first to {count} round wins the match",
                    "The first to {count} rounds wins the match", LADDER_FIRST_TO);

    Transition next = go_stay();
    CardPage cards = cards_open_page(
        /* TRANSLATORS: The rivals, whom a player beats one after another. */
        context->ui, ladder_length(game) <= MAX_FEW_RIVALS ? FEW : MANY, _("Ladder"), subtitle);
    for (int rung = 1; rung <= ladder_length(game); rung++) {
        rival_card(context, &cards, rung, &next);
    }
    return cards_close_page(&cards, next);
}

const Screen LADDER_SCREEN = {N_("Ladder - Bankshot"), .frame = frame};
