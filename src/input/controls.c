#include "input/controls.h"

#include "base/text.h"
#include "base/translation.h"

#include <string.h>

/* Each may name the control's {number}. */
typedef struct Wording {
    const char *keys;
    const char *mouse;
    const char *pad;
    const char *second_touch;
} Wording;

static const char *word_for(Control control, Wording wording)
{
    if (control == CONTROL_MOUSE) {
        return wording.mouse;
    }
    if (control == CONTROL_SECOND_TOUCH) {
        return wording.second_touch;
    }
    return control_is_pad(control) ? wording.pad : wording.keys;
}

static int number_of(Control control)
{
    return 1 + control - (control_is_pad(control) ? CONTROL_FIRST_PAD : CONTROL_FIRST_KEYS);
}

void control_name(Control control, char name[CONTROL_TEXT_SIZE])
{
    static const Wording NAMES = {"keys{number}", "mouse", "pad{number}", "touch2"};
    message_fill(name, CONTROL_TEXT_SIZE, word_for(control, NAMES),
                 (Argument[]){ARG("number", number_of(control)), {0}});
}

void control_title(Control control, char title[CONTROL_TEXT_SIZE])
{
    /* TRANSLATORS: What a player steers with; keep them short. There are three sets of keys, and
     * Touch 2 is a second player's half of a touch screen. */
    static const Wording TITLES = {N_("Keys {number}"), N_("Mouse or touch"),
                                   N_("Gamepad {number}"), N_("Touch 2")};
    text_say(title, CONTROL_TEXT_SIZE, word_for(control, TITLES),
             ARG("number", number_of(control)));
}

Control control_from_name(const char *name)
{
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        char candidate[CONTROL_TEXT_SIZE];
        control_name(control, candidate);
        if (text_same(name, candidate)) {
            return control;
        }
    }
    return NO_CONTROL;
}

bool control_is_present(Control control, const Devices *devices)
{
    if (control == CONTROL_SECOND_TOUCH) {
        return devices->points_by_touch;
    }
    return !control_is_pad(control) || devices->pads[control - CONTROL_FIRST_PAD].connected;
}

Bindings bindings_standard(void)
{
    /* Up, down, left, right, fire, run. */
    return (Bindings){{
        {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_LETTER('M'), KEY_LETTER('N')},
        {KEY_LETTER('W'), KEY_LETTER('S'), KEY_LETTER('A'), KEY_LETTER('D'), KEY_LETTER('Q'),
         KEY_LETTER('E')},
        {KEY_LETTER('I'), KEY_LETTER('K'), KEY_LETTER('J'), KEY_LETTER('L'), KEY_LETTER('U'),
         KEY_LETTER('O')},
    }};
}

bool bindings_use(const Bindings *bindings, Key key)
{
    return memchr(bindings->keys, key, sizeof bindings->keys) != NULL;
}

Key bindings_spare_key(const Bindings *bindings, int set, int button)
{
    Key key = bindings_standard().keys[set][button];
    for (Key letter = KEY_A; bindings_use(bindings, key) || key == KEY_CHAT || key == KEY_MIND;
         letter++) {
        key = letter;
    }
    return key;
}

void bindings_change(Bindings *bindings, int set, int button, Key key)
{
    Key *previous_owner = memchr(bindings->keys, key, sizeof bindings->keys);
    if (previous_owner) {
        *previous_owner = bindings->keys[set][button];
    }
    bindings->keys[set][button] = key;
}
