/* A game's modes, and its ladder: one starts at once, or goes back to the set-up or the room. */
#include "screens/common/modes.h"

#include "base/translation.h"
#include "screens/common/campaign.h"
#include "screens/common/ladder.h"
#include "screens/common/pictures.h"
#include "screens/common/stars.h"
#include "screens/menu/choosers/cards.h"
#include "screens/menu/menu_screens.h"

enum {
    MAX_FEW_CARDS = 4
};

static const CardsLook MANY[FORM_COUNT] = {
    [FORM_WIDE] = {4, 90, 68}, [FORM_NARROW] = {1, 96, 56}, [FORM_SHORT] = {4, 52, 58}};
static const CardsLook FEW[FORM_COUNT] = {
    [FORM_WIDE] = {2, 90}, [FORM_NARROW] = {1, 130, 56}, [FORM_SHORT] = {4, 52, 76}};

static void ladder_card(CardPage *cards, const Profile *profile, const Game *game, Transition *next)
{
    Card card = {_("Ladder"), .is_preferred = true};
    text_say(card.line, LABEL_SIZE, "Beat each rival to meet the next");
    /* TRANSLATORS: Progress, where there is little room: 3/10 will do. */
    text_say(card.note, LABEL_SIZE, "{number} of {total}",
             ARG("number", ladder_beaten(profile, game)), ARG("total", ladder_length(game)));
    if (cards_open_card(cards, &card)) {
        *next = go_push(SCREEN_LADDER);
    }
    picture_face(cards->ui, cards_picture_place(cards),
                 &ladder_rival(game, ladder_next(profile, game))->face, MOOD_READY, 0);
    cards_close_card(cards, &card);
}

static void note_progress(const Profile *profile, const Lineup *lineup, char note[LABEL_SIZE])
{
    const Game *game = lineup->game;
    if (game_is_in_campaign(game, &lineup->rules)) {
        Stars stars = stars_load(profile, game);
        int most = STARS_PER_MISSION * stars.mission_count;
        text_say(note, LABEL_SIZE, "{number} of {total}", ARG("number", stars.total),
                 ARG("total", most));
        return;
    }

    MatchConfig config = lineup_config(lineup, NULL, 0);
    int best = lineup->seat_count == 1 ? best_run(profile, &config).score : 0;
    if (best > 0) {
        text_say(note, LABEL_SIZE, "Best {score}", ARG("score", best));
    }
}

static Transition choose(const ScreenContext *context, const Lineup *lineup, int mode)
{
    Chooser chooser = context->route->chooser;
    if (game_is_in_campaign(lineup->game, &lineup->rules)) {
        return (Transition){chooser.picks ? TRANSITION_REPLACE : TRANSITION_PUSH,
                            {SCREEN_MISSIONS, .chooser = chooser}};
    }
    return chooser.picks ? go_pick(PICK_MODE, mode) : go_play_lineup(context->ui, *lineup);
}

static void mode_card(const ScreenContext *context, CardPage *cards, int mode, Transition *next)
{
    const Chooser *chooser = &context->route->chooser;
    const ModeCard *words = &catalog_of(chooser->game)->modes[mode];
    Lineup lineup = modes_lineup(chooser->game, mode);
    int most = lineup_contest(&lineup).max_seats;

    Card card = {_(words->title),
                 .is_preferred =
                     chooser->picks && modes_find(chooser->game, &chooser->rules) == words};
    text_say(card.line, LABEL_SIZE, words->line);
    if (chooser->people > most) {
        text_say(card.line, LABEL_SIZE,
                 NP_("For up to {count} player", "For up to {count} players"), ARG("count", most));
        text_say(
            card.refusal, LABEL_SIZE,
            NP_("That is for up to {count} player, and {seated} have seats. Ask the others to watch first.",
                "That is for up to {count} players, and {seated} have seats. Ask the others to watch first."),
            ARG("count", most), ARG("seated", chooser->people));
    } else {
        note_progress(context->profile, &lineup, card.note);
    }

    if (cards_open_card(cards, &card)) {
        *next = choose(context, &lineup, mode);
    }
    picture_mode(cards->ui, cards_picture_place(cards), chooser->game, mode);
    cards_close_card(cards, &card);
}

static Transition frame(const ScreenContext *context, void *state)
{
    (void)state;
    const Chooser *chooser = &context->route->chooser;
    int count = catalog_of(chooser->game)->mode_count;
    Transition next = go_stay();
    CardPage cards = cards_open_page(context->ui, count < MAX_FEW_CARDS ? FEW : MANY, _("Modes"),
                                     chooser->picks ? _("Each comes with rules of its own")
                                                    : _("Choose one to play it"));
    if (chooser->picks) {
        cards_mark_choices(&cards, _("Mode"));
    } else if (ladder_length(chooser->game) > 0) {
        ladder_card(&cards, context->profile, chooser->game, &next);
    }
    for (int mode = 0; mode < count; mode++) {
        mode_card(context, &cards, mode, &next);
    }
    return cards_close_page(&cards, next);
}

const Screen MODES_SCREEN = {N_("Modes - Bankshot"), .frame = frame};
