#include "screens/play/hud/top_bar.h"

#include "base/text.h"
#include "base/translation.h"
#include "media/shapes.h"
#include "screens/play/hud/headlines.h"
#include "ui/hints.h"

#include <stdio.h>

enum {
    SLOW_PING = 200, /* milliseconds */
    SIGN_WIDTH = 3,
};

static const Point BUTTON_PLATE = {46, 40};

bool top_bar_button(Ui *ui, Rect place, const char *label, bool enabled, Point *centre)
{
    bool lit = devices_finger_on(ui->devices, place) ||
               (!ui->touch_in_use && rect_contains(place, ui->devices->pointer));
    /* It reaches a little below the bar, for the sake of a finger. */
    *centre = (Point){rect_centre(place).x, rect_centre(place).y - SPACE_HAIR};
    draw_box(ui->canvas, rect_around(*centre, BUTTON_PLATE.x, BUTTON_PLATE.y), CONTROL_RADIUS,
             lit ? COLOR_OUTLINE : COLOR_PANEL);
    return enabled &&
           ui_item_at(ui, (ItemSpec){ROLE_BUTTON, label, .pointer_only = true}, place).chosen;
}

/* What the button in the corner does, and how it is shown. */
typedef struct MenuButton {
    const char *label;
    const char *pad_button;
    int strokes;
    Point ends[3][2];
} MenuButton;

static const MenuButton PAUSE = {
    N_("Pause"), NC_("key", "Start"), 2, {{{-4, -7}, {-4, 7}}, {{4, -7}, {4, 7}}}};
static const MenuButton MENU = {N_("Menu"),
                                NC_("key", "Start"),
                                3,
                                {{{-8, -7}, {8, -7}}, {{-8, 0}, {8, 0}}, {{-8, 7}, {8, 7}}}};
static const MenuButton EDIT = {N_("Edit"),
                                NC_("key", "Start"),
                                3,
                                {{{-8, 0}, {8, 0}}, {{-8, 0}, {-2, -6}}, {{-8, 0}, {-2, 6}}}};
static const MenuButton LEAVE = {N_("Leave"), "B", 2, {{{-6, -6}, {6, 6}}, {{-6, 6}, {6, -6}}}};

static bool menu_sign(Ui *ui, Rect place, const MenuButton *button, bool enabled)
{
    Point centre;
    bool pressed = top_bar_button(ui, place, _(button->label), enabled, &centre);
    for (int i = 0; i < button->strokes; i++) {
        draw_line(ui->canvas, point_add(centre, button->ends[i][0]),
                  point_add(centre, button->ends[i][1]), SIGN_WIDTH, COLOR_TEXT);
    }
    return pressed;
}

static bool menu_hint(Ui *ui, Rect place, const MenuButton *button, bool enabled)
{
    Hints hints = {{{.meaning = _(button->label)}}};
    text_copy(hints.items[0].caps[0], CAP_TEXT_SIZE,
              ui->gamepad_in_use ? _(button->pad_button) : C_("key", "Esc"));
    draw_hints(ui->canvas, rect_east(place), ALIGN_RIGHT, &hints);
    return enabled &&
           ui_item_at(ui, (ItemSpec){ROLE_BUTTON, _(button->label), .pointer_only = true}, place)
               .chosen;
}

/* The ping and, where they fit, the room and its spectators. */
static void connection_status(Ui *ui, const ServerConnection *server, const HudAreas *areas)
{
    ui_begin_layout(ui, areas->status);
    ui_open(ui, (UiBox){.height = FILL, .flow = FLOW_ROW, .justify = JUSTIFY_END});
    const char *ping = F_("{ping} ms", ARG("ping", server->round_trip));
    if (!areas->compact) {
        int count = server->room.spectator_count;
        char full[LABEL_SIZE];
        char brief[LABEL_SIZE];
        snprintf(brief, sizeof brief, "%s · ", server->room.code);
        snprintf(full, sizeof full, "%s · %s · ", server->room.code,
                 P_("{count} watching", "{count} watching", count));
        float room =
            areas->status.width - label_size(ui->canvas, ping, (LabelStyle){.type = TYPE_SMALL}).x;
        ui_text(ui, (UiBox){.width = FILL}, (TextStyle){TYPE_SMALL, COLOR_QUIET, ALIGN_RIGHT},
                ui_wording(ui, TYPE_SMALL, room, count > 0 ? full : brief, brief));
    }
    Color color = server->round_trip >= SLOW_PING ? COLOR_DANGER : COLOR_QUIET;
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_SMALL, color, ALIGN_RIGHT}, ping);
    ui_close(ui);
    ui_end_layout(ui);
}

bool top_bar(const Hud *hud, const HudAreas *areas, bool enabled)
{
    headlines_draw(hud, areas);
    if (hud->server) {
        connection_status(hud->ui, hud->server, areas);
    }

    const MenuButton *live = hud->server ? &MENU : hud->session->setup.is_trial ? &EDIT : &PAUSE;
    const MenuButton *button = session_is_live(hud->session) ? live : &LEAVE;
    return (areas->compact ? menu_sign : menu_hint)(hud->ui, areas->menu_button, button, enabled);
}
