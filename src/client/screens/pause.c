#include "client/screens/pause.h"

#include "client/draw/shapes.h"
#include "client/screens/control_hints.h"
#include "client/ui/page.h"

enum {
    MENU_WIDTH = 300,
    KEYS_WIDTH = 630,
    BUTTON_PITCH = 58,
    KEY_PITCH = 44,
    HEADING_ROOM = 76,
    AIM_HEIGHT = 56,
    AIM_GAP = 20,
};

typedef enum Choice {
    RESUME,
    RESTART_OR_ROOM,
    SETTINGS,
    LEAVE,
    CHOICE_COUNT
} Choice;

static const char *const TITLES[CHOICE_COUNT] = {"Resume", "Start again", "Settings",
                                                 "Leave the match"};
static const char *const ONLINE_TITLES[CHOICE_COUNT] = {"Back to the game", "Seats and chat",
                                                        "Settings", "Leave the room"};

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
        Control control = session->inputs[seat].control;
        if (!session_has_person(session, seat)) {
            continue;
        }
        if (session->inputs[seat].alone) {
            draw_key_row(client, cut_top(&rows, KEY_PITCH), "Keys",
                         control_is_keys(control) ? control : CONTROL_FIRST_KEYS, true);
            draw_key_row(client, cut_top(&rows, KEY_PITCH), "Or click, for the mouse",
                         CONTROL_MOUSE, false);
            draw_key_row(client, cut_top(&rows, KEY_PITCH), "Or any gamepad", CONTROL_FIRST_PAD,
                         false);
        } else {
            Rect row = cut_top(&rows, KEY_PITCH);
            session->scene.view->draw_badge(&client->canvas,
                                            (Spot){rect_centre(cut_left(&row, 32)), 15}, seat);
            cut_left(&row, 12);
            draw_key_row(client, row, session->scene.match->config.names[seat], control, false);
        }
    }
}

static Choice menu(Ui *ui, Rect rect, bool online)
{
    Rect rows = page_panel(ui, rect, online ? "The game goes on" : "Paused");
    Choice choice = CHOICE_COUNT;
    ui->in_order = true;
    ui_prefer_next(ui);

    for (Choice option = 0; option < CHOICE_COUNT; option++) {
        Rect row = rect_inset(cut_top(&rows, BUTTON_PITCH), 0, 5);
        if (widget_button(
                ui, row,
                (ButtonLook){(online ? ONLINE_TITLES : TITLES)[option], .on_panel = true})) {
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
    int people = lineup_people(&client->session.lineup);
    canvas_tile(ui->canvas, ui->screen, color_fade(COLOR_SHADOW, 0.8f));

    int height = HEADING_ROOM +
                 int_max(CHOICE_COUNT * BUTTON_PITCH, AIM_HEIGHT + AIM_GAP + people * KEY_PITCH);
    int width = people > 0 ? MENU_WIDTH + PANEL_GAP + KEYS_WIDTH : MENU_WIDTH;
    Rect rect = rect_around(rect_centre(ui->screen), (float)width, (float)height);
    if (people > 0) {
        draw_keys(client, cut_right(&rect, KEYS_WIDTH));
    }

    Remote *remote = client->online.remote;
    switch (menu(ui, cut_left(&rect, MENU_WIDTH), remote != NULL)) {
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
