#include "client/screens/pause.h"

#include "client/draw/shapes.h"
#include "client/screens/control_hints.h"
#include "client/screens/guide.h"
#include "client/screens/mind_controls.h"
#include "client/ui/page.h"

#include <stdio.h>

enum {
    MENU_WIDTH = 300,
    KEYS_WIDTH = 630,
    PHONE_MENU_WIDTH = 260,
    WORDS_WIDTH = 460,
    PHONE_GAP = 10,
    BUTTON_PITCH = 58,
    KEY_PITCH = 44,
    HEADING_ROOM = 76,
    AIM_HEIGHT = 56,
    AIM_GAP = 20,
};

typedef enum Choice {
    RESUME,
    RESTART_OR_ROOM,
    MIND,
    GUIDE,
    SETTINGS,
    LEAVE,
    CHOICE_COUNT
} Choice;

static const Guide *guide_of(const Client *client)
{
    const MatchConfig *config = &client->session.scene.match->config;
    return guide_for(config->game, &config->rules);
}

static int count_choices(const Client *client)
{
    return CHOICE_COUNT - !guide_of(client) - !mind_reader_is_offered(&client->session.scene.mind);
}

/* The longest menu has to close up on a phone that lies on its side. */
static float button_pitch(const Client *client)
{
    float room = client->ui.screen.height - 2 * PHONE_GAP - HEADING_ROOM;
    return fminf(BUTTON_PITCH, room / (float)count_choices(client));
}

static float menu_height(const Client *client)
{
    return HEADING_ROOM + (float)count_choices(client) * button_pitch(client);
}

/* A lone player always has keys, whatever else they were given. */
static Control seat_keys(const SeatInput *input)
{
    return input->alone && !control_is_keys(input->control) ? CONTROL_FIRST_KEYS : input->control;
}

static void draw_key_row(Client *client, Rect row, const char *label, Control control, bool alone)
{
    Hints hints = control_hints(client, client->session.scene.view, control, alone);
    cut_right(&row, 12 + draw_hints(&client->canvas, rect_east(row), ALIGN_RIGHT, &hints));
    draw_label(&client->canvas, rect_west(row),
               (LabelStyle){TYPE_BODY, COLOR_TEXT, .max_width = row.width}, label);
}

static void draw_keys(Client *client, Rect rect)
{
    const Session *session = &client->session;
    Rect rows = page_panel(&client->ui, rect, "How to play");
    LabelStyle aim = {TYPE_BODY, COLOR_QUIET, .max_width = rows.width, .wrap = true};
    draw_label(&client->canvas, rect_west(cut_top(&rows, AIM_HEIGHT)), aim,
               session->scene.view->aim(&session->scene.match->world));
    cut_top(&rows, AIM_GAP);

    for (int seat = 0; seat < session->lineup.seat_count; seat++) {
        Control control = seat_keys(&session->inputs[seat]);
        if (!session_has_person(session, seat)) {
            continue;
        }
        if (session->inputs[seat].alone) {
            draw_key_row(client, cut_top(&rows, KEY_PITCH), "Keys", control, true);
            draw_key_row(client, cut_top(&rows, KEY_PITCH), "Or, after a click", CONTROL_MOUSE,
                         false);
            draw_key_row(client, cut_top(&rows, KEY_PITCH), "Or any gamepad", CONTROL_FIRST_PAD,
                         false);
        } else {
            Rect row = cut_top(&rows, KEY_PITCH);
            scene_draw_badge(&session->scene, &client->canvas,
                             (Spot){rect_centre(cut_left(&row, 32)), 15}, seat);
            cut_left(&row, 12);
            draw_key_row(client, row, session->scene.match->config.names[seat], control, false);
        }
    }
}

/* Goes down the lines of the help in words, drawing as many as fit if that is asked for. Returns
 * their height. */
static float lay_out_words(Client *client, Rect rows, bool drawing)
{
    const Session *session = &client->session;
    const Scene *scene = &session->scene;
    SeatSet touching = session_touching(session, &client->devices);
    char lines[MAX_SEATS + 2][2 * LABEL_SIZE];
    int count = 0;

    snprintf(lines[count++], sizeof lines[0], "%s", scene->view->aim(&scene->match->world));
    if (touching != 0) {
        snprintf(lines[count++], sizeof lines[0], "%s%s",
                 seats_count(touching) > 1 ? "Each of you has half of the screen. " : "",
                 scene->view->touch.help);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (session_has_person(session, seat) && !(touching & seat_bit(seat))) {
            char keys[LABEL_SIZE];
            control_summary(client, scene->view, seat_keys(&session->inputs[seat]), keys);
            snprintf(lines[count++], sizeof lines[0], "%s: %s", scene->match->config.names[seat],
                     keys);
        }
    }

    float top = rows.y;
    for (int i = 0; i < count; i++) {
        LabelStyle style = {TYPE_SMALL, i == 0 ? COLOR_QUIET : COLOR_TEXT, .max_width = rows.width,
                            .wrap = true};
        Rect row = cut_top(&rows, label_size(&client->canvas, lines[i], style).y + PHONE_GAP);
        if (drawing && rows.height >= 0) {
            draw_label(&client->canvas, rect_west(row), style, lines[i]);
        }
    }
    return rows.y - top;
}

/* For a phone or for fingers. Returns the place of the menu: under the help, or beside it. */
static Rect explain_in_words(Client *client)
{
    Ui *ui = &client->ui;
    Rect room = rect_inset(ui->screen, PHONE_GAP, PHONE_GAP);
    bool stacked = ui->form == FORM_NARROW;
    float width =
        stacked ? room.width : fminf(WORDS_WIDTH, room.width - PHONE_MENU_WIDTH - PHONE_GAP);
    float height =
        HEADING_ROOM + lay_out_words(client, (Rect){.width = width - 2 * PANEL_PADDING}, false);

    Point size =
        stacked ? (Point){width, height + PHONE_GAP + menu_height(client)}
                : (Point){width + PHONE_GAP + PHONE_MENU_WIDTH, fmaxf(height, menu_height(client))};
    Rect help = rect_around(rect_centre(room), size.x, fminf(size.y, room.height));
    Rect menu =
        stacked ? cut_bottom(&help, menu_height(client)) : cut_left(&help, PHONE_MENU_WIDTH);
    (stacked ? cut_bottom : cut_left)(&help, PHONE_GAP);

    lay_out_words(client, page_panel(ui, help, "How to play"), true);
    return menu;
}

/* Returns the place of the menu. */
static Rect explain(Client *client)
{
    const Ui *ui = &client->ui;
    int people = lineup_people(&client->session.lineup);
    if (people == 0) {
        return rect_around(rect_centre(ui->screen), MENU_WIDTH, menu_height(client));
    }
    if (ui->form != FORM_WIDE || session_touching(&client->session, &client->devices) != 0) {
        return explain_in_words(client);
    }

    float height = fmaxf(menu_height(client),
                         (float)(HEADING_ROOM + AIM_HEIGHT + AIM_GAP + people * KEY_PITCH));
    Rect rect = rect_around(rect_centre(ui->screen), MENU_WIDTH + PANEL_GAP + KEYS_WIDTH, height);
    draw_keys(client, cut_right(&rect, KEYS_WIDTH));
    return cut_left(&rect, MENU_WIDTH);
}

static Choice menu(Client *client, Rect rect)
{
    Ui *ui = &client->ui;
    bool online = client->online.remote != NULL;
    const Guide *guide = guide_of(client);
    char mind[LABEL_SIZE] = "";
    if (mind_reader_is_offered(&client->session.scene.mind)) {
        mind_step_title(&client->session.scene, mind);
    }

    const char *const titles[CHOICE_COUNT] = {
        [RESUME] = online ? "Back to the game" : "Resume",
        [RESTART_OR_ROOM] = online ? "Seats and chat" : "Start again",
        [MIND] = mind[0] != '\0' ? mind : NULL,
        [GUIDE] = guide ? guide->title : NULL,
        [SETTINGS] = "Settings",
        [LEAVE] = online ? "Leave the room" : "Leave the match",
    };
    Rect rows = page_panel(ui, rect, online ? "The game goes on" : "Paused");
    float pitch = button_pitch(client);
    float inset = fminf(ui->touch_in_use ? 3 : 5, (pitch - FINGERTIP) / 2);
    Choice choice = CHOICE_COUNT;
    ui->in_order = true;
    ui_prefer_next(ui);

    for (Choice option = 0; option < CHOICE_COUNT; option++) {
        if (!titles[option]) {
            continue;
        }
        Rect row = rect_inset(cut_top(&rows, pitch), 0, inset);
        /* A finger has no focus to show the usual choice. */
        ButtonLook look = {titles[option], .on_panel = true,
                           .primary = ui->touch_in_use && option == RESUME};
        if (widget_button(ui, row, look)) {
            choice = option;
        }
    }
    return ui_take(ui, ACTION_BACK) || ui_take(ui, ACTION_PAUSE) ? RESUME : choice;
}

/* With no connection to ask on, the only way out of a room is out of the server. */
static void leave(Client *client)
{
    Remote *remote = client->online.remote;
    if (remote && remote->status == REMOTE_ONLINE) {
        remote_send(remote, &(Request){.kind = REQUEST_LEAVE});
        return;
    }
    online_leave(client);
    app_end_match(client);
    app_go(client, &HOME_SCREEN);
}

void pause_frame(Client *client)
{
    Ui *ui = &client->ui;
    canvas_tile(ui->canvas, ui->screen, color_fade(COLOR_SHADOW, 0.8f));

    Remote *remote = client->online.remote;
    const MatchConfig *config = &client->session.scene.match->config;
    switch (menu(client, explain(client))) {
    case RESUME:
        session_resume(&client->session, app_surroundings(client));
        session_count_in(&client->session);
        ui->focus = NO_ITEM;
        break;
    case RESTART_OR_ROOM:
        if (remote) {
            app_go(client, &ROOM_SCREEN);
        } else {
            app_play(client, &client->session.lineup);
        }
        break;
    case MIND:
        mind_reader_step(&client->session.scene.mind, client->session.scene.match);
        break;
    case GUIDE:
        guide_open(client, config->game, &config->rules);
        break;
    case SETTINGS:
        app_go(client, &SETTINGS_SCREEN);
        break;
    case LEAVE:
        leave(client);
        break;
    default:
        break;
    }
}
