/* The ways to drive a seat: one of three sets of keys, the mouse or touch, or a gamepad. */
#pragma once

#include "game/buttons.h"
#include "input/devices.h"

enum {
    KEY_SET_COUNT = 3,
    CONTROL_TEXT_SIZE = 64
};

typedef int Control;

enum {
    CONTROL_FIRST_KEYS = 0,
    CONTROL_MOUSE = CONTROL_FIRST_KEYS + KEY_SET_COUNT,
    CONTROL_FIRST_PAD,
    CONTROL_SECOND_TOUCH = CONTROL_FIRST_PAD + MAX_PADS, /* the other half of a touch screen */
    CONTROL_COUNT,
    NO_CONTROL = -1,
};

static inline bool control_is_keys(Control control)
{
    return control < CONTROL_MOUSE;
}

static inline bool control_is_pad(Control control)
{
    return control >= CONTROL_FIRST_PAD && control < CONTROL_SECOND_TOUCH;
}

/* Whether it stands for fingers just now. */
static inline bool control_is_touch(Control control, const Devices *devices)
{
    return control == CONTROL_SECOND_TOUCH ||
           (control == CONTROL_MOUSE && devices->points_by_touch);
}

/* "keys1" in the settings file, "Keys 1" on the screen. */
void control_name(Control control, char name[CONTROL_TEXT_SIZE]);
void control_title(Control control, char title[CONTROL_TEXT_SIZE]);
Control control_from_name(const char *name);

/* False only for a gamepad that is not plugged in, or a touch screen that is not in use. */
bool control_is_present(Control control, const Devices *devices);

typedef struct Bindings {
    Key keys[KEY_SET_COUNT][BUTTON_COUNT];
} Bindings;

Bindings bindings_standard(void);
bool bindings_use(const Bindings *bindings, Key key);

/* A key that nothing uses, for a button: its standard one if possible, or else a letter. */
Key bindings_spare_key(const Bindings *bindings, int set, int button);

/* A key does one thing: whatever had it before gets the key that it replaces. */
void bindings_change(Bindings *bindings, int set, int button, Key key);
