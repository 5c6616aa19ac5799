/* The state of the keyboard, the pointer, fingers and gamepads. Zeroed, nothing is held or plugged
 * in. */
#pragma once

#include "client/input/event.h"

/* Presses are counted, so one that comes and goes between two looks is not lost. */
typedef struct Switch {
    bool held;
    uint8_t presses; /* wraps around */
} Switch;

typedef struct Pad {
    bool connected;
    Switch buttons[PAD_BUTTON_COUNT];
    Point stick;
} Pad;

/* After it has lifted, it still says where it was. */
typedef struct Finger {
    Switch touch;
    Point start;
    Point point;
    bool strayed; /* too far for a tap */
} Finger;

typedef struct Devices {
    Switch keys[KEY_COUNT];
    Switch clicks[POINTER_BUTTON_COUNT];
    Point pointer;
    Pad pads[MAX_PADS];
    Finger fingers[MAX_FINGERS];
    bool touch_in_use; /* more lately than the keys, the mouse or a gamepad */
} Devices;

void devices_apply(Devices *devices, const InputEvent *event);
