#include "screens/online/account/devices.h"

#include "base/text.h"
#include "base/translation.h"
#include "ui/access.h"
#include "ui/panel.h"
#include "ui/widgets.h"

#include <string.h>

#define LABEL_JOINT VERBATIM(" on ")
#define SOME_BROWSER N_("A browser")

enum {
    ROW_HEIGHT = 58,
    BUTTON_WIDTH = 104,
};

/* A device names itself in English, as "Firefox on Linux", and the server keeps that. */
static const char *write_label(const DeviceView *device, char text[LABEL_SIZE])
{
    if (device->origin == DEVICE_TOKEN) {
        /* TRANSLATORS: The secret by which the first release knew a player, listed as a device. */
        return _("Token of Bankshot 0.1");
    }

    char program[DEVICE_LABEL_SIZE];
    const char *joint = strstr(device->label, LABEL_JOINT);
    text_copy(program, joint ? (size_t)(joint - device->label) + 1 : sizeof program, device->label);
    const char *shown = strcmp(program, SOME_BROWSER) == 0 ? _(SOME_BROWSER) : program;
    if (!joint) {
        text_copy(text, LABEL_SIZE, shown);
        return text;
    }
    /* TRANSLATORS: A device, such as "Firefox on Linux". */
    return text_say(text, LABEL_SIZE, "{program} on {system}", ARG("program", shown),
                    ARG("system", joint + strlen(LABEL_JOINT)));
}

static const char *write_age(int seconds, char text[LABEL_SIZE])
{
    static const struct {
        int seconds;
        const char *message;
    } UNITS[] = {
        {365 * 86400, NP_("{count} year ago", "{count} years ago")},
        {30 * 86400, NP_("{count} month ago", "{count} months ago")},
        {86400, NP_("{count} day ago", "{count} days ago")},
        {3600, NP_("{count} hour ago", "{count} hours ago")},
        {60, NP_("{count} minute ago", "{count} minutes ago")},
    };
    for (int i = 0; i < COUNT_OF(UNITS); i++) {
        if (seconds >= UNITS[i].seconds) {
            return text_say(text, LABEL_SIZE, UNITS[i].message,
                            ARG("count", seconds / UNITS[i].seconds));
        }
    }
    return _("just now");
}

static bool device_row(Ui *ui, const DeviceView *device)
{
    const char *label = write_label(device, (char[LABEL_SIZE]){0});
    const char *age = write_age(device->used_seconds_ago, (char[LABEL_SIZE]){0});
    ui_open(ui, (UiBox){.height = AT_LEAST(ROW_HEIGHT), .flow = FLOW_ROW, .gap = SPACE_MEDIUM});
    ui_open(ui, (UiBox){FILL, .justify = JUSTIFY_CENTRE, .gap = SPACE_HAIR});
    ui_text(ui, (UiBox){0}, (TextStyle){TYPE_STRONG, COLOR_TEXT, .wrap = true}, label);
    if (device->own) {
        ui_text(ui, (UiBox){0}, (TextStyle){TYPE_SMALL, COLOR_ACCENT}, _("This device"));
    } else {
        /* TRANSLATORS: Of a device. {when} is "3 days ago" or "just now". */
        ui_text(ui, (UiBox){0}, (TextStyle){TYPE_SMALL, COLOR_QUIET, .wrap = true},
                F_("Used {when}", ARG("when", age)));
    }
    ui_close(ui);

    bool chosen =
        widget_button(ui, (UiBox){AT_LEAST(BUTTON_WIDTH), EXACTLY(ui_target(ui, CONTROL_HEIGHT))},
                      (ButtonLook){_("Sign out"), .on_panel = true});
    access_name(ui, F_("Sign out {device}", ARG("device", label)));
    ui_close(ui);
    return chosen;
}

const DeviceView *devices_panel(Ui *ui, const AccountView *account)
{
    const DeviceView *chosen = NULL;
    Panel panel = panel_open(ui, (UiBox){.height = FILL}, _("Your devices"), (UiBox){0});
    if (account->device_count == 0) {
        panel_paragraph(ui, TYPE_SMALL, _("Asking the server…"));
    }
    for (int i = 0; i < account->device_count; i++) {
        const DeviceView *device = &account->devices[i];
        ui_begin_scope(ui, "device", (int)(device->id % INT32_MAX));
        chosen = device_row(ui, device) ? device : chosen;
        ui_end_scope(ui);
    }
    panel_close(ui, panel);
    return chosen;
}

static bool has_token(const AccountView *account)
{
    for (int i = 0; i < account->device_count; i++) {
        if (account->devices[i].origin == DEVICE_TOKEN) {
            return true;
        }
    }
    return false;
}

int devices_ask_to_sign_out(Ui *ui, const AccountView *account, const DeviceView *device)
{
    const char *age = write_age(device->added_seconds_ago, (char[LABEL_SIZE]){0});
    /* TRANSLATORS: {when} is "3 days ago" or "just now", and {name} is a nickname. */
    const char *message =
        device->own ? N_("This device, added {when}, will need a code to be {name} again.")
                    : N_("{device}, added {when}, will need a code to be {name} again.");
    const char *text = F_(message, ARG("device", write_label(device, (char[LABEL_SIZE]){0})),
                          ARG("when", age), ARG("name", account->name));
    if (device->origin == DEVICE_TOKEN) {
        text =
            _("Every copy of the old token stops working. The devices in the list stay signed in.");
    }

    /* TRANSLATORS: {sentences} says what signing a device out does, and this one is added to it. */
    text =
        device->origin == DEVICE_BY_TOKEN && has_token(account)
            ? F_("{sentences} It came in by the token of Bankshot 0.1, so every copy of that stops working too.",
                 ARG("sentences", text))
            : text;
    /* TRANSLATORS: {sentences} says what signing a device out does, and this one is added to it. */
    text = !device->own && account->has_recovery_code
               ? F_("{sentences} If someone else may have used it, make a new recovery code too.",
                    ARG("sentences", text))
               : text;
    return dialog_ask(
        ui, (Dialog){device->own ? _("Sign out this device?") : C_("device", "Sign it out?"),
                     text,
                     {_("Sign out"), C_("device", "Keep it")},
                     .careful = true});
}
