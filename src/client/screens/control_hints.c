#include "client/screens/control_hints.h"

#include "client/input/keys.h"

#include <stdio.h>
#include <string.h>

/* Bit numbers of the buttons. */
enum {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    FIRE
};

/* In the order that spells WASD. */
static void name_directions(const Client *client, int set, char text[CAP_TEXT_SIZE])
{
    char labels[RIGHT + 1][KEY_LABEL_SIZE];
    for (int button = UP; button <= RIGHT; button++) {
        key_label(client->platform, client->settings.bindings.keys[set][button], labels[button]);
    }
    snprintf(text, CAP_TEXT_SIZE, "%.15s %.15s %.15s %.15s", labels[UP], labels[LEFT], labels[DOWN],
             labels[RIGHT]);
}

Hints control_hints(const Client *client, const View *view, Control control, bool alone)
{
    if (control == CONTROL_MOUSE) {
        return (Hints){{{{"Mouse"}, view->move_verb}, {{"Click"}, view->fire_verb}}};
    }
    if (control_is_pad(control)) {
        return (Hints){{{{"Stick"}, view->move_verb}, {{"A"}, view->fire_verb}}};
    }

    const Bindings *bindings = &client->settings.bindings;
    Hints hints = {{{.meaning = view->move_verb}, {.meaning = view->fire_verb}}};
    int sets[] = {control - CONTROL_FIRST_KEYS, control == CONTROL_FIRST_KEYS ? 1 : 0};
    for (int i = 0; i < (alone ? 2 : 1); i++) {
        name_directions(client, sets[i], hints.items[0].caps[i]);
        key_label(client->platform, bindings->keys[sets[i]][FIRE], hints.items[1].caps[i]);
    }
    if (alone && !bindings_use(bindings, KEY_SPACE)) {
        key_name(KEY_SPACE, hints.items[1].caps[2]);
    }
    return hints;
}

void control_summary(const Client *client, const View *view, Control control, char text[LABEL_SIZE])
{
    Hints hints = control_hints(client, view, control, false);
    text[0] = '\0';
    for (int i = 0; i < MAX_HINTS && hints.items[i].meaning; i++) {
        size_t used = strlen(text);
        snprintf(text + used, LABEL_SIZE - used, "%s%s %s", i > 0 ? "  ·  " : "",
                 hints.items[i].meaning, hints.items[i].caps[0]);
    }
}
