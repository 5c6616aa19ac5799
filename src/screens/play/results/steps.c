#include "screens/play/results/steps.h"

#include "base/translation.h"
#include "net/connection_levels.h"
#include "online/requests.h"
#include "online/session.h"
#include "screens/common/campaign.h"
#include "screens/common/keep_copy.h"
#include "screens/common/ladder.h"
#include "screens/common/stars.h"
#include "screens/play/progress.h"
#include "ui/page.h"

static const float BUTTON_HEIGHTS[FORM_COUNT] = {
    [FORM_WIDE] = 56, [FORM_NARROW] = 55, [FORM_SHORT] = 56};

typedef enum Step {
    STEP_NEXT,
    STEP_AGAIN,
    STEP_WATCH,
    STEP_SET_UP,
    STEP_LIST, /* of the levels, the missions or the rivals */
    STEP_BACK,
    STEP_KEEP,
    STEP_LEAVE_ROOM,
    STEP_COUNT,
} Step;

typedef struct Steps {
    const char *titles[STEP_COUNT]; /* NULL for those that are not offered */
    MatchSetup next;
    Route list;
} Steps;

/* The set-up screen knows no programs, level files or fixed number of rounds. */
static bool fits_setup(const Lineup *lineup)
{
    if (lineup->level.size > 0) {
        return false;
    }
    for (int seat = 0; seat < lineup->seat_count; seat++) {
        if (lineup->seats[seat].kind == ENTRANT_PROGRAM) {
            return false;
        }
    }
    return !game_has_rivals(lineup->game, &lineup->rules, lineup->seat_count) ||
           (lineup->goal.kind == GOAL_FIRST_TO && lineup->goal.count <= FIRST_TO_OPTION.max);
}

static void plan_ladder(const PlaySession *session, Steps *steps)
{
    const Game *game = session->lineup.game;
    if (progress_has_beaten_rival(session) && session->rung < ladder_length(game)) {
        steps->titles[STEP_NEXT] = N_("Next rival");
        steps->next.lineup.seats[1] = ladder_lineup(game, session->rung + 1).seats[1];
    }
    steps->titles[STEP_LIST] = session->setup.saved_in ? NULL : N_("Ladder");
    steps->list = (Route){SCREEN_LADDER};
}

static void plan_mission(const Profile *profile, const PlaySession *session, bool has_next,
                         Steps *steps)
{
    const Lineup *lineup = &session->lineup;
    Stars stars = stars_load(profile, lineup->game);
    int next = steps->next.lineup.rules.values[lineup->game->levels->option];
    steps->titles[STEP_NEXT] =
        has_next && stars_open_mission(&stars, next) ? N_("Next mission") : NULL;
    steps->titles[STEP_AGAIN] = N_("Retry");
    if (session->stars.counted && !session->setup.saved_in && lineup->level.size == 0) {
        steps->titles[STEP_LIST] = N_("Missions");
        steps->list =
            (Route){SCREEN_MISSIONS, .chooser = {lineup->game, .people = lineup_people(lineup)}};
    }
}

static void plan_campaign(const Profile *profile, const PlaySession *session, Steps *steps)
{
    const Lineup *lineup = &session->lineup;
    bool has_next =
        session->scene.match->latest.outcome.winners && campaign_advance(&steps->next.lineup);
    if (mission_kit_of(lineup->game)) {
        plan_mission(profile, session, has_next, steps);
        return;
    }

    steps->titles[STEP_NEXT] = has_next ? N_("Next level") : NULL;
    steps->titles[STEP_LIST] = fits_setup(lineup) && lineup->seat_count == 1 ? N_("Levels") : NULL;
    steps->list = (Route){SCREEN_LEVELS};
}

static Steps plan_local_steps(const Profile *profile, const PlaySession *session)
{
    const Lineup *lineup = &session->lineup;
    Steps steps = {
        {[STEP_AGAIN] = match_has_rivals(session->scene.match) ? N_("Rematch") : N_("Play again"),
         [STEP_WATCH] = N_("Watch the replay"),
         [STEP_BACK] =
             session->setup.opened_from == SCREEN_HOME ? N_("Home") : N_("Back to the level")},
        session->setup};
    if (session->rung > 0) {
        plan_ladder(session, &steps);
    } else if (game_is_in_campaign(lineup->game, &lineup->rules)) {
        plan_campaign(profile, session, &steps);
    }
    if (!steps.titles[STEP_LIST] && fits_setup(lineup)) {
        steps.titles[STEP_SET_UP] = N_("Change the set-up");
    }
    return steps;
}

/* Returns STEP_COUNT until one is chosen. */
static Step offer_steps(Ui *ui, const char *const titles[STEP_COUNT])
{
    int count = 0;
    for (Step step = 0; step < STEP_COUNT; step++) {
        count += titles[step] != NULL;
    }

    Step chosen = STEP_COUNT;
    bool first = true;
    ButtonGroup group =
        page_open_buttons(ui, count, int_max((count + 1) / 2, 2), BUTTON_HEIGHTS[ui->form]);
    ui_prefer_next(ui);
    for (Step step = 0; step < STEP_COUNT; step++) {
        if (titles[step]) {
            chosen = page_group_button(ui, &group, (ButtonLook){_(titles[step]), .primary = first})
                         ? step
                         : chosen;
            first = false;
        }
    }
    ui_close(ui);
    return chosen;
}

static Transition edit_setup(const Profile *profile, const PlaySession *session)
{
    MatchSetup setup = session->setup;
    const Lineup *custom = &profile->settings.lineups[game_index(setup.lineup.game)];
    if (!match_has_rivals(session->scene.match)) {
        setup.lineup.goal = (setup.saved_in ? setup.saved_in : custom)->goal;
    }
    return (Transition){TRANSITION_REPLACE, {SCREEN_SETUP, .setup = setup}};
}

bool results_offer_retry_key(const ScreenContext *context)
{
    return !online_server(context->online) &&
           !bindings_use(&context->profile->settings.bindings, KEY_LETTER('R'));
}

/* A room starts its next match by itself. */
Transition results_steps(const ScreenContext *context)
{
    Ui *ui = context->ui;
    Steps steps = {
        {[STEP_BACK] = N_("Back to the room"), [STEP_LEAVE_ROOM] = N_("Leave the room")}};
    if (!online_server(context->online)) {
        steps = plan_local_steps(context->profile, context->session);
    } else if (connection_match_has_own_level(online_server(context->online))) {
        steps.titles[STEP_KEEP] = KEEP_LEVEL_TITLE;
    }

    bool retries = ui->intent.key == KEY_LETTER('R') && results_offer_retry_key(context);
    Step step = offer_steps(ui, steps.titles);
    switch (retries ? STEP_AGAIN : step) {
    case STEP_NEXT:
        return go_play(steps.next);
    case STEP_AGAIN:
        return go_play(context->session->setup);
    case STEP_WATCH:
        return (Transition){TRANSITION_WATCH};
    case STEP_SET_UP:
        return edit_setup(context->profile, context->session);
    case STEP_LIST:
        return (Transition){TRANSITION_REPLACE, steps.list};
    case STEP_BACK:
        return go_pop();
    case STEP_KEEP:
        keep_copy(context, context->session->scene.match->config.game,
                  context->session->scene.match->config.level);
        return go_stay();
    case STEP_LEAVE_ROOM:
        online_leave_room(context->online);
        return go_stay();
    default:
        return go_stay();
    }
}
