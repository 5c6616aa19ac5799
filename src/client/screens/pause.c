#include "client/screens/pause.h"

#include "client/screens/guide.h"
#include "client/screens/how_to_play.h"
#include "client/screens/mind_controls.h"
#include "client/ui/panel.h"

enum {
    BUTTON_PITCH = 58,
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
    float room = client->ui.screen.height - 2 * PAUSE_GAP - PAUSE_HEADING_ROOM;
    return fminf(BUTTON_PITCH, room / (float)count_choices(client));
}

static float menu_height(const Client *client)
{
    return PAUSE_HEADING_ROOM + (float)count_choices(client) * button_pitch(client);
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
    Rect rows = panel_draw(ui, rect, online ? "The game goes on" : "Paused");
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
        online_leave_room(client);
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
    switch (menu(client, how_to_play_draw(client, menu_height(client)))) {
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
