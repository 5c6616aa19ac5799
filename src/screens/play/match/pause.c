#include "screens/play/match/pause.h"

#include "base/translation.h"
#include "net/connection_levels.h"
#include "online/requests.h"
#include "online/session.h"
#include "screens/chat/ending.h"
#include "screens/common/keep_copy.h"
#include "screens/play/hud/mind.h"
#include "screens/play/match/how_to_play.h"
#include "ui/dialog.h"
#include "ui/panel.h"
#include "ui/scroll.h"
#include "ui/widgets.h"

enum {
    MENU_WIDTH = 300,
    KEYS_WIDTH = 630,
    PHONE_MENU_WIDTH = 260,
    WORDS_WIDTH = 460,
    BUTTON_PITCH = 58,
};

/* Otherwise it stands beside the menu. */
static const bool HELP_ABOVE[FORM_COUNT] = {[FORM_NARROW] = true};

static const float SHADE_OPACITY = 0.8f;

typedef enum Choice {
    CHOICE_RESUME,
    CHOICE_RESTART,
    CHOICE_ROOM,
    CHOICE_KEEP,
    CHOICE_MIND,
    CHOICE_GUIDE,
    CHOICE_SETTINGS,
    CHOICE_END,
    CHOICE_LEAVE,
    CHOICE_COUNT
} Choice;

/* Returns CHOICE_COUNT until one is made. */
static Choice menu_panel(const Hud *hud, UiBox place)
{
    Ui *ui = hud->ui;
    const Scene *scene = &hud->session->scene;
    const Guide *guide = view_guide(scene->match->config.game, &scene->match->config.rules);
    char mind[LABEL_SIZE] = "";
    if (inspector_is_offered(&scene->inspector)) {
        mind_step_title(scene, mind);
    }
    char ending[LABEL_SIZE];
    bool may_end = hud->server && ending_title(hud->server, ending);
    bool may_keep = hud->server && connection_match_has_own_level(hud->server);
    const char *leaving =
        hud->session->setup.is_trial ? _("Back to the editor") : _("Leave the match");
    const ButtonLook buttons[CHOICE_COUNT] = {
        /* A finger has no focus to show the usual choice. */
        [CHOICE_RESUME] = {hud->server ? _("Back to the game") : _("Resume"),
                           .primary = ui->touch_in_use},
        [CHOICE_RESTART] = {hud->server ? NULL : _("Start again")},
        [CHOICE_ROOM] = {hud->server ? _("Seats and chat") : NULL},
        [CHOICE_KEEP] = {may_keep ? _(KEEP_LEVEL_TITLE) : NULL},
        [CHOICE_MIND] = {mind[0] != '\0' ? mind : NULL, .key = "mind"},
        [CHOICE_GUIDE] = {guide ? _(guide->title) : NULL},
        [CHOICE_SETTINGS] = {_("Settings")},
        [CHOICE_END] = {may_end ? ending : NULL, .key = "end"},
        [CHOICE_LEAVE] = {hud->server ? _("Leave the room") : leaving},
    };

    /* The longest menu closes up on a phone that lies on its side. */
    int count = 0;
    for (Choice i = 0; i < CHOICE_COUNT; i++) {
        count += buttons[i].title != NULL;
    }
    float room = ui->screen.height - 2 * SPACE_CONTROLS - PANEL_FRAME_HEIGHT - SPACE_SMALL;
    float pitch = clamp(room / (float)count, FINGERTIP + SPACE_HAIR, BUTTON_PITCH);
    float gap = fminf(ui->touch_in_use ? SPACE_TIGHT : SPACE_CONTROLS, pitch - FINGERTIP);

    Panel panel = panel_open(
        ui, place, hud->server ? _("The game goes on") : _("Paused"),
        (UiBox){.gap = gap, .padding = {.top = gap / 2, .bottom = gap / 2 + SPACE_SMALL}});
    Choice choice = CHOICE_COUNT;
    ui->in_order = true;
    ui_prefer_next(ui);
    for (Choice i = 0; i < CHOICE_COUNT; i++) {
        ButtonLook look = buttons[i];
        look.on_panel = true;
        if (look.title && widget_button(ui, (UiBox){.height = EXACTLY(pitch - gap)}, look)) {
            choice = i;
        }
    }
    panel_close(ui, panel);
    return ui_take(ui, ACTION_BACK) || ui_take(ui, ACTION_PAUSE) ? CHOICE_RESUME : choice;
}

static Choice menu_and_help(const Hud *hud)
{
    Ui *ui = hud->ui;
    bool has_help = lineup_people(&hud->session->lineup) > 0;
    bool in_words = has_help && how_to_play_is_in_words(hud);
    UiBox both = {
        .flow = FLOW_ROW, .justify = JUSTIFY_CENTRE, .gap = in_words ? SPACE_CONTROLS : SPACE_WIDE};
    UiBox menu = {.width = EXACTLY(in_words ? PHONE_MENU_WIDTH : MENU_WIDTH)};
    UiBox help = {.width = FILL_WITHIN(0, in_words ? WORDS_WIDTH : KEYS_WIDTH)};
    bool stacked = has_help && HELP_ABOVE[ui->form];
    if (stacked) {
        both.flow = FLOW_COLUMN;
        menu = help = (UiBox){0};
    }

    ui_begin_layout(ui, rect_inset(ui->screen, SPACE_CONTROLS, SPACE_CONTROLS));
    Scroll *scroll = scroll_open(ui, (UiBox){.height = FILL, .justify = JUSTIFY_CENTRE});
    ui_open(ui, both);
    if (stacked) {
        how_to_play_panel(hud, help);
    }
    Choice choice = menu_panel(hud, menu);
    if (has_help && !stacked) {
        how_to_play_panel(hud, help);
    }
    ui_close(ui);
    scroll_close(ui, scroll);
    ui_end_layout(ui);
    scroll_draw_bars(ui);
    return choice;
}

static Transition leave(OnlineSession *online)
{
    if (!online_server(online)) {
        return go_pop();
    }
    online_leave_room(online);
    return go_stay();
}

static Transition ask(const ScreenContext *context)
{
    const Dialog leave_match = {
        _("Leave the match?"),
        _("It cannot be taken up again. What you have played stays among your replays."),
        {_("Leave the match"), _("Stay")},
        .careful = true,
    };
    const Dialog leave_room = {
        _("Leave the room?"),
        _("The match goes on without you. What you have played stays among your replays."),
        {_("Leave the room"), _("Stay")},
        .careful = true,
    };
    const Dialog watch = {
        _("Watch this replay?"),
        _("That ends the match. What you have played stays among your replays."),
        {_("Watch the replay"), _("Stay")},
        .careful = true,
    };

    PlaySession *session = context->session;
    if (session->question == QUESTION_END) {
        session->question = ending_ask(context->ui, context->online) ? QUESTION_END : QUESTION_NONE;
        return go_stay();
    }

    bool watching = session->question == QUESTION_WATCH;
    Dialog leaving = online_server(context->online) ? leave_room : leave_match;
    int answer = dialog_ask(context->ui, watching ? watch : leaving);
    if (answer != NO_ANSWER) {
        session->question = QUESTION_NONE;
    }
    if (answer != 0) {
        return go_stay();
    }
    if (!watching) {
        return leave(context->online);
    }

    Transition next = {TRANSITION_WATCH, .replay = session->offered_replay};
    session->offered_replay = (Buffer){0};
    return next;
}

Transition pause_menu(const ScreenContext *context)
{
    Ui *ui = context->ui;
    PlaySession *session = context->session;
    if (session->question == QUESTION_NONE && ui->intent.from_browser) {
        ui_take(ui, ACTION_BACK);
        if (session->setup.is_trial) {
            return go_pop();
        }
        session->question = QUESTION_LEAVE;
    }
    if (session->question != QUESTION_NONE) {
        canvas_tile(ui->canvas, ui->screen, COLOR_BACKGROUND);
        return ask(context);
    }

    canvas_tile(ui->canvas, ui->screen, color_fade(COLOR_SHADOW, SHADE_OPACITY));
    const MatchConfig *config = &session->scene.match->config;
    switch (menu_and_help(&(Hud){ui, context->profile, session, online_server(context->online)})) {
    case CHOICE_RESUME:
        session_resume(session, session_io(ui, context->profile));
        session_count_in(session);
        return go_stay();
    case CHOICE_RESTART:
        return go_play(session->setup);
    case CHOICE_ROOM:
        return go_push(SCREEN_ROOM_OVER_MATCH);
    case CHOICE_KEEP:
        keep_copy(context, config->game, config->level);
        return go_stay();
    case CHOICE_MIND:
        scene_step_mind(&session->scene);
        return go_stay();
    case CHOICE_GUIDE:
        return (Transition){TRANSITION_PUSH,
                            {SCREEN_GUIDE, .guide = {config->game, config->rules}}};
    case CHOICE_SETTINGS:
        return go_push(SCREEN_SETTINGS);
    case CHOICE_END:
        session->question = ending_choose(context->online) ? QUESTION_END : QUESTION_NONE;
        return go_stay();
    case CHOICE_LEAVE:
        return leave(context->online);
    default:
        return go_stay();
    }
}
