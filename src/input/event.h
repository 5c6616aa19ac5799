/* What the platform tells the client about keys, the pointer, fingers, gamepads and the window. */
#pragma once

#include "base/plane.h"

/* A key is known by its place on the keyboard, as its USB HID usage number, whatever is printed
 * on it. The names here are those of the US layout. */
typedef uint8_t Key;

enum {
    KEY_NONE = 0,
    KEY_A = 4,  /* the letters follow in order */
    KEY_1 = 30, /* and so on to 9, and then 0 */
    KEY_0 = 39,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_MINUS = 45,
    KEY_EQUALS = 46,
    KEY_F11 = 68,
    KEY_HOME = 74,
    KEY_PAGE_UP = 75,
    KEY_DELETE = 76,
    KEY_END = 77,
    KEY_PAGE_DOWN = 78,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_KEYPAD_MINUS = 86,
    KEY_KEYPAD_PLUS = 87,
    KEY_KEYPAD_ENTER = 88,
    KEY_LEFT_CTRL = 224,
    KEY_LEFT_SHIFT = 225,
    KEY_RIGHT_CTRL = 228,
    KEY_RIGHT_SHIFT = 229,
    KEY_COUNT = 256,
    KEY_LABEL_SIZE = 16,
};

#define KEY_LETTER(capital) (KEY_A + (capital) - 'A')

enum {
    KEY_CHAT = KEY_LETTER('T'),
    KEY_MIND = KEY_LETTER('B'),
};

enum {
    MAX_PADS = 8,
    MAX_FINGERS = 10
};

/* Face buttons are named by place, since makers letter them differently. */
typedef enum PadButton {
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_SOUTH,
    PAD_EAST,
    PAD_WEST,
    PAD_START,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_NORTH,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_BUTTON_COUNT,
} PadButton;

typedef enum PointerButton {
    POINTER_PRIMARY,
    POINTER_SECONDARY,
    POINTER_MIDDLE,
    POINTER_BUTTON_COUNT,
} PointerButton;

typedef enum InputKind {
    INPUT_KEY,            /* `code` went `down` or up; a held key may go down again and again */
    INPUT_POINTER_MOVE,   /* to `point`, in pixels */
    INPUT_POINTER_BUTTON, /* `code` went `down` or up at `point` */
    INPUT_TOUCH,          /* finger `code` is `down` at `point`, or has lifted there */
    INPUT_WHEEL,          /* turned one notch: `code` is 1 away from the user, -1 toward */
    INPUT_PAD_PLUG,       /* `pad` came (`down`) or went */
    INPUT_PAD_BUTTON,     /* `code` of `pad` went `down` or up */
    INPUT_PAD_STICK,      /* the left stick of `pad` is at `point`, from -1 to 1 */
    INPUT_TEXT,           /* `text` was typed, pasted, or finished in an input method */
    INPUT_COMPOSITION,    /* an input method's unfinished `text` */
    INPUT_EDITED,         /* the platform's own field now holds `text` */
    INPUT_FOCUS_LOST,
    INPUT_BACK,       /* a browser's button or gesture */
    INPUT_FORWARD,    /* likewise */
    INPUT_PAUSE,      /* a live match is to show its menu, if it does not already */
    INPUT_SIDE_WHEEL, /* one notch sideways: `code` is 1 to the right, -1 to the left */
    INPUT_ITEM,       /* a screen reader does the Action `code` to `item` */
} InputKind;

typedef struct InputEvent {
    InputKind kind;
    int code;
    int pad;
    bool down;
    Point point;
    const char *text; /* borrowed for the call */
    uint32_t item;
} InputEvent;
