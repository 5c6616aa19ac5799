/* The settings screen: preferences, and the keys. */
#include "screens/menu/menu_screens.h"
#include "ui/access.h"
#include "ui/columns.h"
#include "ui/notice.h"
#include "ui/option_row.h"
#include "ui/page.h"
#include "ui/panel.h"

enum {
    MAX_LEFT_WIDTH = 440,
    LINE_HEIGHT = 36,
    BUTTON_NAME_WIDTH = 54,
};

/* A list of controls, which keeps half a gap clear above and below. */
static const UiBox ROWS = {.gap = SPACE_TIGHT, .padding = PAD(0, SPACE_TIGHT / 2.0f)};

/* TRANSLATORS: On a small button, while it waits for a key. */
static const char *const PROMPTS[FORM_COUNT] = {
    [FORM_WIDE] = N_("Press a key"), [FORM_NARROW] = N_("Press…"), [FORM_SHORT] = N_("Press…")};

typedef struct KeyCapture {
    bool waiting;
    int set;
    int button;
} KeyCapture;

static void capture_key(Ui *ui, Profile *profile, KeyCapture *capture)
{
    Intent intent = ui->intent;
    ui->intent = (Intent){0};
    ui->pointer_moved = false;

    if (key_is_reserved(ui->keyboard, intent.key)) {
        notice_show(ui, _("That key makes browser shortcuts. Press another."));
    } else if (key_is_bindable(intent.key) && !intent.repeated) {
        bindings_change(&profile->settings.bindings, capture->set, capture->button, intent.key);
        profile_changed(profile);
        capture->waiting = false;
    } else if (intent.action == ACTION_BACK || intent.action == ACTION_CLICK) {
        capture->waiting = false;
    }
}

static UiBox control_row(const Ui *ui)
{
    return (UiBox){.height = EXACTLY(ui_target(ui, SMALL_CONTROL_HEIGHT))};
}

static void general_panel(Ui *ui, Profile *profile)
{
    Panel panel = panel_open(ui, (UiBox){0}, C_("settings", "General"), ROWS);
    ui_prefer_next(ui);
    for (int i = 0; i < PREFERENCE_COUNT; i++) {
        Option option = PREFERENCES.options[i];
        if (i == PREFERENCE_FULL_SCREEN && !ui->window->set_full_screen) {
            continue;
        }
        if (i == PREFERENCE_FULL_SCREEN && ui->touch_in_use) {
            option.help = N_("The game has the screen to itself");
        }
        if (option_row(ui, control_row(ui), &option, &profile->settings.preferences.values[i])) {
            profile_changed(profile);
        }
    }
    panel_close(ui, panel);
}

static void devices_panel(Ui *ui)
{
    static const char TOUCH[] = N_("By touch, each game shows its own controls as a match begins.");
    static const char GAMEPAD[] =
        N_("With a gamepad, lean the stick where you want to go, or use the D-pad like arrow "
           "keys. A fires or jumps, B reverses or shoots, X runs and Start pauses.");

    Panel panel = panel_open(ui, (UiBox){.height = FILL},
                             ui->touch_in_use ? _("Touch and gamepads") : _("Gamepads"),
                             (UiBox){.gap = SPACE_SMALL});
    ui_open(ui, (UiBox){.height = FILL, .gap = SPACE_MEDIUM});
    if (ui->touch_in_use) {
        panel_paragraph(ui, TYPE_SMALL, _(TOUCH));
    }
    panel_paragraph(ui, TYPE_SMALL, _(GAMEPAD));
    ui_close(ui);
    ui_text(ui, (UiBox){.padding.bottom = SPACE_MEDIUM},
            (TextStyle){TYPE_SMALL, COLOR_TEXT, .wrap = true},
            F_("Gamepads plugged in: {number}", ARG("number", devices_count_pads(ui->devices))));
    panel_close(ui, panel);
}

static bool some_game_uses(int button)
{
    Buttons used = 0;
    for (int i = 0; i < GAME_COUNT; i++) {
        used |= GAMES[i]->buttons;
    }
    return used & (1 << button);
}

static const char *const BUTTON_TITLES[BUTTON_COUNT] = {
    NC_("control", "Up"),    NC_("control", "Down"), NC_("control", "Left"),
    NC_("control", "Right"), NC_("control", "Fire"), NC_("control", "Run")};

static void button_names(Ui *ui)
{
    ui_open(ui, (UiBox){.width = AT_LEAST(BUTTON_NAME_WIDTH)});
    access_mark(ui, MARK_SILENT, NULL);
    ui_box(ui, (UiBox){.height = EXACTLY(LINE_HEIGHT)});
    ui_open(ui, ROWS);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (some_game_uses(button)) {
            ui_text(ui, control_row(ui), (TextStyle){TYPE_BODY, COLOR_QUIET},
                    _(BUTTON_TITLES[button]));
        }
    }
    ui_close(ui);
    ui_close(ui);
}

static void key_column(Ui *ui, const Bindings *bindings, KeyCapture *capture, int set)
{
    char title[CONTROL_TEXT_SIZE];
    control_title(CONTROL_FIRST_KEYS + set, title);
    ui_begin_scope(ui, "keys", set);
    ui_open(ui, (UiBox){.width = FILL});
    access_mark(ui, MARK_GROUP, title);
    ui_text(ui, (UiBox){.height = EXACTLY(LINE_HEIGHT)},
            (TextStyle){TYPE_BODY, COLOR_QUIET, ALIGN_CENTRE}, title);

    ui_open(ui, ROWS);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (!some_game_uses(button)) {
            continue;
        }
        char label[KEY_LABEL_SIZE];
        key_label(ui->keyboard, bindings->keys[set][button], label);
        bool waiting = capture->waiting && capture->set == set && capture->button == button;
        ButtonLook look = {waiting ? _(PROMPTS[ui->form]) : label, .key = BUTTON_NAMES[button],
                           .on_panel = true};
        if (widget_button(ui, control_row(ui), look)) {
            *capture = (KeyCapture){true, set, button};
        }
        access_name(ui, F_(NC_("key binding", "{action}: {key}"),
                           ARG_MESSAGE("action", BUTTON_TITLES[button]), ARG("key", look.title)));
    }
    ui_close(ui);
    ui_close(ui);
    ui_end_scope(ui);
}

static void keys_panel(Ui *ui, Profile *profile, KeyCapture *capture)
{
    static const char ALONE[] =
        N_("Alone, you can use either of the first two sets, fire with Space, "
           "pick up any gamepad, or click to use the mouse.");
    static const char DROPPED[] =
        N_("Some keyboards drop certain keys pressed together. If yours does, "
           "choose a key here and press another in its place.");
    static const char MOUSE[] =
        N_("With the mouse, you head for the pointer. The left button fires "
           "or jumps, and the right reverses or shoots.");
    static const char FOR_KEYBOARD[] = N_("These are for a keyboard, if you connect one.");

    Panel panel = panel_open(ui, (UiBox){.height = FILL}, C_("settings", "Keys"),
                             (UiBox){.gap = SPACE_SMALL, .padding.bottom = SPACE_MEDIUM});
    ui_open(ui, (UiBox){.flow = FLOW_ROW, .gap = SPACE_CONTROLS});
    button_names(ui);
    for (int set = 0; set < KEY_SET_COUNT; set++) {
        key_column(ui, &profile->settings.bindings, capture, set);
    }
    ui_close(ui);
    panel_paragraph(ui, TYPE_SMALL, _(ui->touch_in_use ? FOR_KEYBOARD : ALONE));
    panel_paragraph(ui, TYPE_SMALL, _(DROPPED));
    if (!ui->touch_in_use) {
        panel_paragraph(ui, TYPE_SMALL, _(MOUSE));
    }
    panel_close(ui, panel);

    if (panel_link(ui, panel, C_("keys", "Reset"))) {
        profile->settings.bindings = bindings_standard();
        profile_changed(profile);
    }
}

static Transition frame(const ScreenContext *context, void *state)
{
    KeyCapture *capture = state;
    Ui *ui = context->ui;
    ui->in_order = true;
    if (capture->waiting) {
        capture_key(ui, context->profile, capture);
        ui->help = _("A key that is in use swaps places with this one");
    }

    Page page = page_open(ui, true);
    page_title(ui, &page, _("Settings"), _("Changes are kept as you make them"));
    Columns columns = columns_open(ui);
    columns_next(ui, &columns, (UiBox){FILL_WITHIN(0, MAX_LEFT_WIDTH), .gap = ui->style->gap});
    general_panel(ui, context->profile);
    devices_panel(ui);
    columns_next(ui, &columns, (UiBox){.width = FILL});
    keys_panel(ui, context->profile, capture);
    columns_close(ui, &columns);

    bool leaving = page_back(ui, &page);
    page_close(ui, &page);
    return leaving ? go_pop() : go_stay();
}

const Screen SETTINGS_SCREEN = {N_("Settings - Bankshot"), sizeof(KeyCapture), frame};
