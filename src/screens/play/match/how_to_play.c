#include "screens/play/match/how_to_play.h"

#include "screens/common/control_hints.h"
#include "screens/common/pictures.h"
#include "ui/panel.h"
#include "views/common/seat_names.h"

enum {
    KEY_ROW_HEIGHT = 44,
    ROW_ROOM = 570, /* for a label and its keys */
    AIM_HEIGHT = 56,
    AIM_GAP = 20,
    BADGE_WIDTH = 32,
    BADGE_RADIUS = 15,
};

/* Whether there is room for the table of keys. */
static const bool KEYS_FIT[FORM_COUNT] = {[FORM_WIDE] = true};

/* With a seat, the row begins with its badge. Keys that do not fit beside the label go under it. */
static void key_row(const Hud *hud, int seat, const char *label, Control control, bool alone)
{
    Ui *ui = hud->ui;
    const Scene *scene = &hud->session->scene;
    Hints hints = control_hints(ui, &hud->profile->settings.bindings, scene->view, control, alone);
    bool fits = label_size(ui->canvas, label, (LabelStyle){.type = TYPE_BODY}).x +
                    hints_width(ui->canvas, &hints) <=
                (float)(ROW_ROOM - (seat != NO_SEAT ? BADGE_WIDTH + SPACE_MEDIUM : 0));
    ui_open(ui, (UiBox){.height = EXACTLY(KEY_ROW_HEIGHT), .flow = FLOW_ROW, .gap = SPACE_MEDIUM});
    if (seat != NO_SEAT) {
        picture_badge(ui, (UiBox){.width = EXACTLY(BADGE_WIDTH)},
                      scene_badge(scene, seat, BADGE_RADIUS));
    }
    ui_text(ui, (UiBox){.width = FILL}, (TextStyle){TYPE_BODY, COLOR_TEXT}, label);
    if (!fits) {
        ui_close(ui);
        ui_open(
            ui,
            (UiBox){.height = EXACTLY(KEY_ROW_HEIGHT), .flow = FLOW_ROW, .justify = JUSTIFY_END});
        hints_fit(ui->canvas, &hints, ROW_ROOM);
    }
    widget_hints(ui, &hints);
    ui_close(ui);
}

static void table_of_keys(const Hud *hud)
{
    const PlaySession *session = hud->session;
    const Scene *scene = &session->scene;
    ui_text(hud->ui, (UiBox){.height = AT_LEAST(AIM_HEIGHT + AIM_GAP), .padding.bottom = AIM_GAP},
            (TextStyle){TYPE_BODY, COLOR_QUIET, .wrap = true},
            scene->view->aim(&scene->match->world));

    for (int seat = 0; seat < session->lineup.seat_count; seat++) {
        Control control = seat_input_keys(&session->inputs[seat]);
        if (!session_has_person(session, seat)) {
            continue;
        }
        if (session->inputs[seat].alone) {
            key_row(hud, NO_SEAT, _("Keys"), control, true);
            key_row(hud, NO_SEAT, _("Or, after a click"), CONTROL_MOUSE, false);
            key_row(hud, NO_SEAT, _("Or any gamepad"), CONTROL_FIRST_PAD, false);
        } else {
            key_row(hud, seat, SEAT_NAME(&scene->match->config, seat), control, false);
        }
    }
}

static void sentences(const Hud *hud)
{
    Ui *ui = hud->ui;
    const PlaySession *session = hud->session;
    const Scene *scene = &session->scene;
    SeatSet touching = session_touching(session, ui->devices);
    UiBox line = {.padding = PAD(0, SPACE_CONTROLS / 2.0f)};
    TextStyle plain = {TYPE_SMALL, COLOR_TEXT, .wrap = true};

    ui_text(ui, line, (TextStyle){TYPE_SMALL, COLOR_QUIET, .wrap = true},
            scene->view->aim(&scene->match->world));
    if (seats_count(touching) > 1) {
        ui_text(ui, line, plain, _("Each of you has half of the screen."));
    }
    if (touching != 0) {
        ui_text(ui, line, plain, _(scene->view->touch.help));
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (session_has_person(session, seat) && !(touching & seat_bit(seat))) {
            char keys[LABEL_SIZE];
            control_summary(ui, &hud->profile->settings.bindings, scene->view,
                            seat_input_keys(&session->inputs[seat]), keys);
            ui_text(ui, line, plain,
                    F_(NC_("term and meaning", "{title}: {text}"),
                       ARG("title", SEAT_NAME(&scene->match->config, seat)), ARG("text", keys)));
        }
    }
}

bool how_to_play_is_in_words(const Hud *hud)
{
    return !KEYS_FIT[hud->ui->form] || session_touching(hud->session, hud->ui->devices) != 0;
}

void how_to_play_panel(const Hud *hud, UiBox place)
{
    Panel panel =
        panel_open(hud->ui, place, _("How to play"), (UiBox){.padding.bottom = SPACE_SMALL});
    (how_to_play_is_in_words(hud) ? sentences : table_of_keys)(hud);
    panel_close(hud->ui, panel);
}
