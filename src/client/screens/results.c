/* The results screen: the winner, the table, and what to do next. */
#include "client/campaign.h"
#include "client/draw/particles.h"
#include "client/draw/shapes.h"
#include "client/screens/results_table.h"
#include "client/screens/verdict.h"
#include "client/ui/page.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    BUTTON_HEIGHT = 56,
    STEP_GAP = 12,
    PODIUM_WIDTH = 300
};

/* Someone who is still hammering the fire key must not start a rematch with it. */
static const float DEAF_SECONDS = 0.4f;

static const Burst CONFETTI = {PARTICLE_SHARD, 14, TAU, 140, 2.6f, 7, 5};
static const float CONFETTI_INTERVAL = 0.7f;
static const float CONFETTI_SECONDS = 4;

typedef struct Results {
    Particles confetti;
    float next_confetti;
} Results;

static void draw_podium(Client *client, Results *results, Rect rect, int winner, const char *honour)
{
    Canvas *canvas = &client->canvas;
    const Scene *scene = &client->session.scene;
    Point centre = rect_centre(rect);
    float age = client->ui.age;
    draw_box(canvas, rect, PANEL_RADIUS, COLOR_PANEL);
    draw_glow(canvas, centre, 140, color_fade(SEAT_COLORS[winner], 0.4f));

    if (honour[0] != '\0' && !app_prefers(client, PREFERENCE_REDUCED_MOTION) &&
        age >= results->next_confetti && age < CONFETTI_SECONDS) {
        results->next_confetti = age + CONFETTI_INTERVAL;
        particles_emit(&results->confetti, &CONFETTI,
                       (Emitter){centre, 0, SEAT_COLORS[winner], (double)age});
        particles_emit(&results->confetti, &CONFETTI,
                       (Emitter){centre, 0, COLOR_ACCENT, (double)age});
    }
    particles_draw(&results->confetti, canvas, (double)age);
    scene->view->draw_badge(canvas, (Spot){centre, 76}, winner);

    LabelStyle name = {TYPE_HEADING, COLOR_TEXT, ALIGN_CENTRE, rect.width - 2 * PANEL_PADDING};
    draw_label(canvas, (Point){centre.x, rect_bottom(rect) - 44}, name,
               match_has_rivals(scene->match) ||
                       scene->match->config.seat_count - seats_count(scene->match->absent) == 1
                   ? scene->match->config.names[winner]
                   : "The team");
    draw_label(canvas, (Point){centre.x, rect.y + 40},
               (LabelStyle){TYPE_STRONG, COLOR_ACCENT, ALIGN_CENTRE}, honour);
}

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
    return !game_has_rivals(lineup->game, lineup->seat_count) ||
           (lineup->goal.kind == GOAL_FIRST_TO && lineup->goal.count <= FIRST_TO_OPTION.max);
}

typedef enum Step {
    STEP_NEXT_LEVEL,
    STEP_AGAIN,
    STEP_WATCH,
    STEP_SET_UP,
    STEP_LEVELS,
    STEP_HOME,
    STEP_COUNT,
} Step;

/* A step with no title is not offered. Returns STEP_COUNT until one is chosen. */
static Step offer_steps(Ui *ui, Rect row, const char *const titles[STEP_COUNT])
{
    int count = 0;
    for (Step step = 0; step < STEP_COUNT; step++) {
        count += titles[step] != NULL;
    }

    Step chosen = ui_take(ui, ACTION_BACK) ? STEP_HOME : STEP_COUNT;
    int column = 0;
    ui_prefer_next(ui);
    for (Step step = 0; step < STEP_COUNT; step++) {
        ButtonLook look = {titles[step], .primary = column == 0};
        if (titles[step] && widget_button(ui, rect_column(row, column++, count, STEP_GAP), look)) {
            chosen = step;
        }
    }
    return chosen;
}

static void edit_setup(Client *client)
{
    client->draft = client->session.lineup;
    if (!match_has_rivals(client->session.scene.match)) {
        client->draft.goal = client->settings.lineups[game_index(client->draft.game)].goal;
    }
}

static void next_steps(Client *client, Rect row)
{
    static const Screen *const SCREENS[STEP_COUNT] = {
        [STEP_SET_UP] = &SETUP_SCREEN, [STEP_LEVELS] = &LEVELS_SCREEN, [STEP_HOME] = &HOME_SCREEN};
    Session *session = &client->session;
    const Match *match = session->scene.match;
    Lineup next = session->lineup;
    bool goes_on = match->latest.outcome.winners && campaign_advance(&next);
    bool editable = fits_setup(&session->lineup);
    bool in_campaign = editable && next.game->levels && next.seat_count == 1;

    const char *const titles[STEP_COUNT] = {
        [STEP_NEXT_LEVEL] = goes_on ? "Next level" : NULL,
        [STEP_AGAIN] = match_has_rivals(match) ? "Rematch" : "Play again",
        [STEP_WATCH] = "Watch the replay",
        [STEP_SET_UP] = editable && !in_campaign ? "Change the set-up" : NULL,
        [STEP_LEVELS] = in_campaign ? "Levels" : NULL,
        [STEP_HOME] = "Home",
    };
    Step step = offer_steps(&client->ui, row, titles);
    if (step == STEP_NEXT_LEVEL || step == STEP_AGAIN) {
        app_play(client, step == STEP_AGAIN ? &session->lineup : &next);
    } else if (step == STEP_WATCH) {
        app_watch(client, &session->replay);
    } else if (step != STEP_COUNT) {
        edit_setup(client);
        app_end_match(client);
        app_go(client, SCREENS[step]);
    }
}

/* The room starts the next match by itself. */
static void next_steps_online(Client *client, Rect row)
{
    Ui *ui = &client->ui;
    ui_prefer_next(ui);
    if (widget_button(ui, rect_column(row, 0, 2, PANEL_GAP),
                      (ButtonLook){"Back to the room", .primary = true}) ||
        ui_take(ui, ACTION_BACK)) {
        app_go(client, &ROOM_SCREEN);
    }
    if (widget_button(ui, rect_column(row, 1, 2, PANEL_GAP),
                      (ButtonLook){.title = "Leave the room"})) {
        remote_send(client->online.remote, &(Request){.kind = REQUEST_LEAVE});
    }
    if (client->online.remote->room.phase == ROOM_STARTING) {
        ui->help = "The next match starts in a few seconds";
    }
}

static void list_facts(const Match *match, char text[LABEL_SIZE])
{
    const Standings *standings = &match->standings;
    char rounds[LABEL_SIZE] = "";
    char duration[DURATION_SIZE];
    format_duration(standings->ticks, duration);
    if (match_has_rivals(match)) {
        snprintf(rounds, sizeof rounds, "%d round%s  ·  %d drawn  ·  ", standings->rounds,
                 standings->rounds == 1 ? "" : "s", standings->draws);
    }
    /* A level leaves nothing to chance. */
    snprintf(text, LABEL_SIZE,
             match->config.game->levels ? "%s%s of play" : "%s%s of play  ·  seed %" PRIu64, rounds,
             duration, match->config.seed);
}

static void frame(Client *client, void *state)
{
    Ui *ui = &client->ui;
    const Match *match = client->session.scene.match;
    Page page = page_layout(ui);
    if (ui->age < DEAF_SECONDS) {
        ui->intent = (Intent){0};
    }

    Verdict verdict = verdict_on_match(&client->session);
    char facts[LABEL_SIZE];
    list_facts(match, facts);
    page_title(ui, &page, verdict.text, facts);

    Rect buttons = cut_bottom(&page.body, BUTTON_HEIGHT);
    cut_bottom(&page.body, PANEL_GAP);
    bool rivals = match_has_rivals(match);
    int starring = rivals ? verdict.winner : seats_first((SeatSet)~match->absent);
    if (starring != NO_SEAT) {
        draw_podium(client, state, cut_left(&page.body, PODIUM_WIDTH), starring,
                    rivals ? "Winner" : verdict.detail);
        cut_left(&page.body, PANEL_GAP);
    }
    results_table_draw(client, page.body);
    if (client->online.remote) {
        next_steps_online(client, buttons);
    } else {
        next_steps(client, buttons);
    }
    page_foot(ui, &page, true);
}

static void enter(Client *client, void *state)
{
    (void)state;
    app_record_match(client);
    const Match *match = client->session.scene.match;
    if (match_has_rivals(match) || match->latest.outcome.winners || client->session.new_best) {
        speaker_play(&client->speaker, SOUND_FANFARE, 0);
    }
}

const Screen RESULTS_SCREEN = {"Results - Bankshot", sizeof(Results), enter, .frame = frame};
