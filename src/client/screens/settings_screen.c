/* The settings screen: preferences, and the keys. */
#include "client/app.h"
#include "client/draw/shapes.h"
#include "client/input/keys.h"
#include "client/ui/page.h"

#include <ctype.h>

enum {
    LEFT_WIDTH = 392,
    ROW_HEIGHT = 50,
    GENERAL_HEIGHT = 226,
    KEY_NAME_WIDTH = 80,
    KEY_GAP = 10
};

typedef struct KeyCapture {
    bool waiting;
    int set;
    int button;
} KeyCapture;

static void capture_key(Client *client, KeyCapture *capture)
{
    Ui *ui = &client->ui;
    Intent intent = ui->intent;
    ui->intent = (Intent){0};
    ui->pointer_moved = false;

    if (key_is_bindable(intent.key) && !intent.repeated) {
        bindings_change(&client->settings.bindings, capture->set, capture->button, intent.key);
        app_settings_changed(client);
        capture->waiting = false;
    } else if (intent.action == ACTION_BACK || intent.action == ACTION_CLICK) {
        capture->waiting = false;
    }
}

static void general_panel(Client *client, Rect rect)
{
    Rect rows = page_panel(&client->ui, rect, "Sound and picture");
    ui_prefer_next(&client->ui);
    for (int i = 0; i < PREFERENCES.option_count; i++) {
        Rect row = rect_inset(cut_top(&rows, ROW_HEIGHT), 0, 5);
        if (widget_option(&client->ui, row, &PREFERENCES.options[i],
                          &client->settings.preferences.values[i])) {
            app_settings_changed(client);
        }
    }
}

static void devices_panel(Client *client, Rect rect)
{
    Rect area = page_panel(&client->ui, rect, "Mouse and gamepads");
    page_paragraph(
        &client->ui, &area, TYPE_SMALL,
        "With the mouse, you head for the pointer. The left button fires or jumps, and the right reverses or shoots.");
    page_paragraph(
        &client->ui, &area, TYPE_SMALL,
        "With a gamepad, lean the stick where you want to go, or use the D-pad like arrow "
        "keys. A and B are like the two mouse buttons, X runs and Start pauses.");

    int connected = 0;
    for (int pad = 0; pad < MAX_PADS; pad++) {
        connected += client->devices.pads[pad].connected;
    }
    draw_labelf(&client->canvas, rect_west(cut_bottom(&area, 36)),
                (LabelStyle){.type = TYPE_SMALL, .color = COLOR_TEXT}, "Gamepads plugged in: %d",
                connected);
}

static bool some_game_uses(int button)
{
    Buttons used = 0;
    for (int i = 0; i < GAME_COUNT; i++) {
        used |= GAMES[i]->buttons;
    }
    return used & (1 << button);
}

static void key_column(Client *client, KeyCapture *capture, Rect column, int set)
{
    Ui *ui = &client->ui;
    char title[CONTROL_TEXT_SIZE];
    control_title(CONTROL_FIRST_KEYS + set, title);
    draw_label(ui->canvas, rect_centre(cut_top(&column, 36)),
               (LabelStyle){TYPE_BODY, COLOR_QUIET, ALIGN_CENTRE}, title);

    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (!some_game_uses(button)) {
            continue;
        }
        char label[KEY_LABEL_SIZE];
        key_label(client->platform, client->settings.bindings.keys[set][button], label);
        bool waiting = capture->waiting && capture->set == set && capture->button == button;

        ButtonLook look = {waiting ? "Press a key" : label, .on_panel = true};
        if (widget_button(ui, rect_inset(cut_top(&column, ROW_HEIGHT), 0, 5), look)) {
            *capture = (KeyCapture){true, set, button};
        }
    }
}

/* Leaves in `area` the room below the last row. */
static void button_names(Canvas *canvas, Rect *area)
{
    cut_top(area, 36);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const char *name = BUTTON_NAMES[button];
        if (some_game_uses(button)) {
            draw_labelf(canvas, rect_west(cut_top(area, ROW_HEIGHT)),
                        (LabelStyle){.type = TYPE_BODY, .color = COLOR_QUIET}, "%c%s",
                        toupper(name[0]), name + 1);
        }
    }
}

static void keys_panel(Client *client, KeyCapture *capture, Rect rect)
{
    Ui *ui = &client->ui;
    Rect area = page_panel(ui, rect, "Keys");
    Rect columns = area;
    cut_left(&columns, KEY_NAME_WIDTH);
    for (int set = 0; set < KEY_SET_COUNT; set++) {
        key_column(client, capture, rect_column(columns, set, KEY_SET_COUNT, KEY_GAP), set);
    }

    button_names(ui->canvas, &area);
    cut_top(&area, 20);
    page_paragraph(ui, &area, TYPE_SMALL,
                   "Alone, you can use either of the first two sets, fire with Space, "
                   "pick up any gamepad, or click to use the mouse.");
    page_paragraph(ui, &area, TYPE_SMALL,
                   "Some keyboards drop certain keys pressed together. If yours does, "
                   "choose a key here and press another in its place.");

    if (page_panel_link(ui, rect, "Reset")) {
        client->settings.bindings = bindings_standard();
        app_settings_changed(client);
    }
}

static void frame(Client *client, void *state)
{
    KeyCapture *capture = state;
    Ui *ui = &client->ui;
    Page page = page_layout(ui);
    ui->in_order = true;
    if (capture->waiting) {
        capture_key(client, capture);
        ui->help = "A key that is in use swaps places with this one";
    }

    Rect left = cut_left(&page.body, LEFT_WIDTH);
    cut_left(&page.body, PANEL_GAP);
    general_panel(client, cut_top(&left, GENERAL_HEIGHT));
    cut_top(&left, PANEL_GAP);
    devices_panel(client, left);
    keys_panel(client, capture, page.body);

    if (page_back(ui, &page)) {
        app_go(client, client->session.scene.match ? &PLAY_SCREEN : &HOME_SCREEN);
    }
    page_title(ui, &page, "Settings", "Changes are kept as you make them");
    page_foot(ui, &page, true);
}

const Screen SETTINGS_SCREEN = {"Settings - Bankshot", sizeof(KeyCapture), .frame = frame};
