/* The screen that shows a match, live or replayed: the game, a bar above it, the scores below. */
#include "client/app.h"
#include "client/screens/control_hints.h"
#include "client/screens/online/game_extras.h"
#include "client/screens/overlays.h"
#include "client/screens/pause.h"
#include "client/screens/scoreboard.h"
#include "client/screens/transport.h"

#include <string.h>

enum {
    MARGIN = 20,
    TOP_BAR_HEIGHT = 54,
    TOP_BAR_SIDE = 220,

    ONLINE_BAR_SIDE = 330,
    NEWS_TICKS = 3 * TICKS_PER_SECOND,
    CLOCK_WARNING_TICKS = 10 * TICKS_PER_SECOND,
};

static void draw_round(Client *client, Point left)
{
    const Match *match = client->session.scene.match;
    Canvas *canvas = &client->canvas;
    LabelStyle strong = {.type = TYPE_STRONG, .color = COLOR_TEXT};
    LabelStyle quiet = {.type = TYPE_BODY, .color = COLOR_QUIET};
    Goal goal = match->config.goal;

    if (match_has_rivals(match) || goal.count > 1) {
        left.x += 14 + draw_labelf(canvas, left, strong, "Round %d", match->round);
        draw_labelf(canvas, left, quiet, "%s %d", goal.kind == GOAL_ROUNDS ? "of" : "first to",
                    goal.count);
        return;
    }
    const View *view = client->session.scene.view;
    int best = app_best(client, &match->config).score;
    strong.max_width = TOP_BAR_SIDE - 60;
    left.x +=
        14 + draw_label(canvas, left, strong,
                        view->caption ? view->caption(&match->world) : match->config.game->title);

    if (match->config.game->levels) {
        char time[DURATION_SIZE];
        format_duration(match->world.tick, time);
        draw_label(canvas, left, quiet, time);
    } else if (best > 0 && session_is_own_run(&client->session)) {
        draw_labelf(canvas, left, quiet, "best %d", best);
    }
}

/* The last seconds if time is running out, or else the news, or else a newcomer's keys. */
static void draw_headline(Client *client, Rect area)
{
    const Session *session = &client->session;
    const Scene *scene = &session->scene;
    int ticks_left = scene->view->ticks_left(&scene->match->world);
    LabelStyle style = {TYPE_STRONG, COLOR_ACCENT, ALIGN_CENTRE, area.width};

    if (ticks_left > 0 && ticks_left <= CLOCK_WARNING_TICKS) {
        style.color = COLOR_DANGER;
        draw_labelf(&client->canvas, rect_centre(area), style, "%s in %d", scene->view->deadline,
                    1 + (ticks_left - 1) / TICKS_PER_SECOND);
        return;
    }
    if (session_is_hurrying(session)) {
        style.color = COLOR_QUIET;
        draw_label(&client->canvas, rect_centre(area), style,
                   "Fast forward, while the bots finish");
        return;
    }

    bool keys_wanted = !match_has_rivals(scene->match) && scene->news_ticks >= NEWS_TICKS;
    if (scene->news[0] != '\0' && !keys_wanted) {
        style.color = color_fade(style.color, (float)(NEWS_TICKS - scene->news_ticks) / 30);
        draw_label(&client->canvas, rect_centre(area), style, scene->news);
        return;
    }

    for (int seat = 0; seat < MAX_SEATS && scene->match->round == 1; seat++) {
        const SeatInput *input = &session->inputs[seat];
        if (session_has_person(session, seat) && input->alone) {
            Control keys = control_is_keys(input->control) ? input->control : CONTROL_FIRST_KEYS;
            Control control = client->ui.gamepad_in_use ? CONTROL_FIRST_PAD : keys;
            Hints hints = control_hints(client, scene->view,
                                        input->follows_mouse ? CONTROL_MOUSE : control, true);
            /* The first is the easiest to guess. */
            if (hints_width(&client->canvas, &hints) > area.width && hints.items[2].meaning) {
                memmove(hints.items, hints.items + 1, (MAX_HINTS - 1) * sizeof(Hint));
            }
            draw_hints(&client->canvas, rect_centre(area), ALIGN_CENTRE, &hints);
        }
    }
}

/* Returns whether someone asked to pause a live match, or to leave a replay. */
static bool top_bar(Client *client, Rect bar)
{
    Ui *ui = &client->ui;
    bool live = !scene_can_seek(&client->session.scene);
    Rect right = cut_right(&bar, client->online.remote ? ONLINE_BAR_SIDE : TOP_BAR_SIDE);
    draw_round(client, rect_west(cut_left(&bar, TOP_BAR_SIDE)));
    draw_headline(client, bar);

    const char *pause = client->online.remote ? "Menu" : "Pause";
    const Hints keyboard = {{{{"Esc"}, live ? pause : "Leave"}}};
    const Hints gamepad = {{live ? (Hint){{"Start"}, pause} : (Hint){{"B"}, "Leave"}}};
    float width = draw_hints(ui->canvas, rect_east(right), ALIGN_RIGHT,
                             ui->gamepad_in_use ? &gamepad : &keyboard);

    if (client->online.remote) {
        game_extras_status(client,
                           (Rect){right.x, right.y, right.width - width - 16, right.height});
    }

    if (live && (client->session.paused || client->session.typing)) {
        return false;
    }
    /* In a live match, a gamepad's B reverses. */
    bool back = (!live || ui->intent.key == KEY_ESCAPE) && ui_take(ui, ACTION_BACK);
    return back || (live && ui_take(ui, ACTION_PAUSE)) ||
           ui_take_click(ui, cut_right(&right, width));
}

/* Draws all but the top bar in what is left of the screen. */
static bool show_match(Client *client, Transport *transport, Rect area, Error *error)
{
    Scene *scene = &client->session.scene;
    if (scene_can_seek(scene)) {
        if (!transport_frame(transport, client, cut_bottom(&area, TRANSPORT_HEIGHT - 10), error)) {
            return false;
        }
        cut_bottom(&area, 10);
    }
    scoreboard_draw(client, cut_bottom(&area, SCOREBOARD_HEIGHT));
    cut_bottom(&area, 14);

    scene_draw(scene, &client->canvas, area, app_prefers(client, PREFERENCE_REDUCED_MOTION));
    overlays_draw(client, area);
    if (client->online.remote) {
        game_extras_chat(client, area);
    }
    return true;
}

static void frame(Client *client, void *state)
{
    Transport *transport = state;
    Ui *ui = &client->ui;
    Session *session = &client->session;
    bool live = !scene_can_seek(&session->scene);
    Rect area = rect_inset(ui->screen, MARGIN, 0);
    Rect bar = rect_inset(cut_top(&area, TOP_BAR_HEIGHT), 10, 0);
    cut_bottom(&area, MARGIN);

    Error error;
    if (!session_advance(session, transport->scrubbing ? 0 : ui->seconds, app_surroundings(client),
                         &error) ||
        !show_match(client, transport, area, &error)) {
        app_abandon_match(client, &error);
        return;
    }

    bool interrupted = top_bar(client, bar);
    if (!live) {
        client->window_title = "Replay - Bankshot";
        if (interrupted) {
            app_end_match(client);
            app_go(client, &REPLAYS_SCREEN);
        }
    } else if (session->scene.match->phase == PHASE_FINISHED) {
        app_go(client, &RESULTS_SCREEN);
    } else if (session->paused || interrupted) {
        session->paused = true;
        client->window_title = client->online.remote ? "Menu - Bankshot" : "Paused - Bankshot";
        pause_frame(client);
    } else if (!session->typing) {
        /* The keys are driving, and must not queue up in front of the one that pauses. */
        intents_skip_to_pause(&client->intents);
    }
}

const Screen PLAY_SCREEN = {"Playing - Bankshot", sizeof(Transport), .frame = frame};
