/* The results screen: the winner, the table, and what to do next. */
#include "base/text.h"
#include "base/translation.h"
#include "online/session.h"
#include "screens/chat/account_card.h"
#include "screens/chat/chat.h"
#include "screens/common/stars.h"
#include "screens/play/outcome_text.h"
#include "screens/play/play_screens.h"
#include "screens/play/results/award_cards.h"
#include "screens/play/results/mission.h"
#include "screens/play/results/podium.h"
#include "screens/play/results/rival.h"
#include "screens/play/results/steps.h"
#include "screens/play/results/table.h"
#include "screens/play/review/slow_motion.h"
#include "ui/access.h"
#include "ui/columns.h"
#include "ui/page.h"
#include "views/common/duration.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const struct {
    float podium_width;
    bool shows_seed;
    bool chat_under_podium; /* otherwise it is under the table */
} LOOKS[FORM_COUNT] = {
    [FORM_WIDE] = {300, true, true}, [FORM_NARROW] = {0}, [FORM_SHORT] = {210, true}};

/* The screen ignores all input at first. Whatever fires in a game is ignored for longer, and for as
 * long as it keeps coming, up to a limit. */
static const float DEAF_SECONDS = 0.4f;
static const float FIRE_IGNORED_SECONDS = 1.5f;
static const float FIRE_PAUSE_SECONDS = 0.7f;
static const float MAX_FIRE_IGNORED_SECONDS = 5;
static const float WAITING_FADE = 0.65f;

typedef struct ResultsScreen {
    SlowMotion slow_motion;
    Confetti confetti;
    float fire_ignored_until; /* by the screen's age */
} ResultsScreen;

static void add_fact(char text[LABEL_SIZE], const char *fact)
{
    size_t used = strlen(text);
    text_copy(text + used, LABEL_SIZE - used, used > 0 ? "  ·  " : "");
    used = strlen(text);
    text_copy(text + used, LABEL_SIZE - used, fact);
}

static void list_facts(const Ui *ui, const Match *match, char text[LABEL_SIZE])
{
    if (stars_are_at_stake(match->config.game, &match->config.rules)) {
        text_copy(text, LABEL_SIZE, view_of(match->config.game)->caption(&match->world));
        return;
    }

    const Standings *standings = &match->standings;
    char duration[DURATION_SIZE];
    duration_format(standings->ticks, duration);
    text[0] = '\0';
    if (match_has_rivals(match)) {
        add_fact(text, P_("{count} round", "{count} rounds", standings->rounds));
        /* TRANSLATORS: Of the rounds: how many were draws. */
        add_fact(text, P_("{count} drawn", "{count} drawn", standings->draws));
    }
    add_fact(text, F_("{time} of play", ARG("time", duration)));

    /* A level leaves nothing to chance. */
    if (!game_is_in_campaign(match->config.game, &match->config.rules) &&
        LOOKS[ui->form].shows_seed) {
        char seed[DECIMAL_SIZE];
        snprintf(seed, sizeof seed, "%" PRIu64, match->config.seed);
        /* TRANSLATORS: The number from which the match's random choices follow. */
        add_fact(text, F_("seed {seed}", ARG("seed", seed)));
    }
}

static void add_podium(const ScreenContext *context, ResultsScreen *screen, Podium podium)
{
    bool is_still = profile_prefers(context->profile, PREFERENCE_REDUCED_MOTION);
    Confetti *confetti = is_still ? NULL : &screen->confetti;
    if (context->session->rung > 0) {
        results_rival_podium(context->ui, context->session, confetti);
    } else if (results_are_of_mission(context->session)) {
        results_mission_podium(context->ui, context->profile, context->session, confetti);
    } else {
        podium.confetti = podium.honour[0] != '\0' ? confetti : NULL;
        podium_panel(context->ui, podium);
    }
}

/* Above the table, the podium takes all the height that is to spare. */
static void standings(const ScreenContext *context, ResultsScreen *screen,
                      const OutcomeText *outcome, Transition *next)
{
    Ui *ui = context->ui;
    const Scene *scene = &context->session->scene;
    Podium podium = {scene, seat_bit(seats_first((SeatSet)~scene->match->absent)), outcome->detail};
    if (match_has_rivals(scene->match)) {
        podium.winners = outcome->winners;
        podium.honour = seats_count(outcome->winners) > 1 ? _("Winners") : _("Winner");
    }

    const Bindings *bindings = &context->profile->settings.bindings;
    bool online = online_server(context->online) != NULL;
    bool chat_beside = online && LOOKS[ui->form].chat_under_podium;
    Columns columns = columns_open(ui);
    bool has_side = podium.winners != 0 || chat_beside;
    if (has_side) {
        columns_next(ui, &columns,
                     (UiBox){EXACTLY(LOOKS[ui->form].podium_width), FILL, .gap = ui->style->gap});
    }
    if (podium.winners != 0) {
        add_podium(context, screen, podium);
    }
    if (chat_beside) {
        chat_panel(ui, context->online, bindings, (ChatPanel){0});
    }
    columns_next(ui, &columns, (UiBox){FILL, .gap = ui->style->gap});
    results_awards(ui, context->session, AWARDS_ABOVE_TABLE);
    float page_width = ui->style->max_page.x > 0 ? fminf(ui->style->max_page.x, ui->screen.width)
                                                 : ui->screen.width;
    float beside =
        has_side && !ui->style->stacked ? LOOKS[ui->form].podium_width + ui->style->gap : 0;
    results_table(ui, context->profile, context->session,
                  page_width - 2 * ui->style->side_margin - beside);
    results_awards(ui, context->session, AWARDS_UNDER_TABLE);
    if (online && account_card_has_offer(context->online)) {
        account_card_add(ui, context->online, ACCOUNT_CARD_OFFER, next);
    }
    if (online && !chat_beside) {
        chat_panel(ui, context->online, bindings, (ChatPanel){0});
    }
    columns_close(ui, &columns);
}

static bool clicks_fire(const ScreenContext *context)
{
    bool by_mouse = false;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        by_mouse |= context->session->inputs[seat].follows_mouse;
    }
    return by_mouse || context->ui->touch_in_use;
}

/* Whether the frame's intent would choose something, and comes from a control that plays. */
static bool may_be_late_fire(const ScreenContext *context)
{
    const Intent *intent = &context->ui->intent;
    if (intent->action != ACTION_ACCEPT && intent->action != ACTION_BACK) {
        return intent->action == ACTION_CLICK && clicks_fire(context);
    }
    return intent->key != KEY_NONE ? bindings_use(&context->profile->settings.bindings, intent->key)
                                   : !intent->from_browser;
}

/* Space never chooses here, since whoever has it also has Enter. */
static void ignore_late_fire(const ScreenContext *context, ResultsScreen *screen)
{
    Ui *ui = context->ui;
    bool late = ui->age < screen->fire_ignored_until && may_be_late_fire(context);
    if (late) {
        float renewed = fminf(ui->age + FIRE_PAUSE_SECONDS, MAX_FIRE_IGNORED_SECONDS);
        screen->fire_ignored_until = fmaxf(screen->fire_ignored_until, renewed);
    }
    if (late || ui->intent.key == KEY_SPACE ||
        (ui->age < DEAF_SECONDS && !ui->intent.from_browser)) {
        ui->intent = (Intent){0};
    }
}

static void title(Ui *ui, const Page *page, const Match *match, const char *outcome, bool starting)
{
    const char *notice = _("The next match starts in a few seconds");
    bool has_foot = ui->style->foot_height > 0;
    char facts[LABEL_SIZE];
    list_facts(ui, match, facts);
    page_title(ui, page, outcome, starting && !has_foot ? notice : facts);
    ui->help = starting && has_foot ? notice : NULL;
}

/* The first time that the results show. */
static void celebrate(const ScreenContext *context, ResultsScreen *screen)
{
    PlaySession *session = context->session;
    const Match *match = session->scene.match;
    if (session->results_seen) {
        return;
    }

    session->results_seen = true;
    screen->fire_ignored_until = session_people(session) != 0 ? FIRE_IGNORED_SECONDS : 0;
    if (match_has_rivals(match) || match->latest.outcome.winners || session->new_best) {
        speaker_play(context->ui->speaker, &SOUND_FANFARE, 0);
    }
}

static Transition frame(const ScreenContext *context, void *state)
{
    ResultsScreen *screen = state;
    if (slow_motion_frame(context, &screen->slow_motion)) {
        return go_stay();
    }
    celebrate(context, screen);

    Ui *ui = context->ui;
    const ServerConnection *server = online_server(context->online);
    OutcomeText outcome = outcome_text_of_match(context->session);
    if (!server || !server->chat.draft.typing) {
        ignore_late_fire(context, screen);
    }

    Page page = page_open(ui, true);
    page.extra_hint = server ? (Hint){{"T"}, _("Chat")} : (Hint){0};
    if (results_offer_retry_key(context)) {
        page.extra_hint = (Hint){.meaning = _("Again")};
        key_label(ui->keyboard, KEY_LETTER('R'), page.extra_hint.caps[0]);
    }
    title(ui, &page, context->session->scene.match, outcome.text,
          server && server->room.phase == ROOM_STARTING);
    access_announce(ui, outcome.text);
    access_announce(ui, outcome.detail);

    Transition next = go_stay();
    standings(context, screen, &outcome, &next);

    bool waiting =
        ui->age < screen->fire_ignored_until && (ui->gamepad_in_use || clicks_fire(context));
    ui_open(ui, (UiBox){.fade = waiting ? WAITING_FADE : 0});
    Transition step = results_steps(context);
    ui_close(ui);
    page_close(ui, &page);
    if (next.kind != TRANSITION_STAY) {
        return next;
    }
    return ui_take(ui, ACTION_BACK) ? go_pop() : step;
}

const Screen RESULTS_SCREEN = {N_("Results - Bankshot"), sizeof(ResultsScreen), frame};
