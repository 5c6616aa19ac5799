#include "input/keys.h"

#include "base/text.h"
#include "base/translation.h"

#include <stdio.h>

enum {
    KEY_F5 = 62,
    KEY_F12 = 69,
    KEY_MENU = 101,
    KEY_LEFT_CONTROL = 224,
    KEY_RIGHT_SUPER = 231,
};

/* clang-format off */
static const char *const NAMES[KEY_COUNT] = {
    [KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q",
    "R", "S", "T", "U", "V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [KEY_ENTER] = VERBATIM("Enter"), VERBATIM("Escape"), VERBATIM("Backspace"), VERBATIM("Tab"),
    VERBATIM("Space"), VERBATIM("Minus"), VERBATIM("Equals"), "LeftBracket", "RightBracket",
    VERBATIM("Backslash"), VERBATIM("Hash"), VERBATIM("Semicolon"), VERBATIM("Quote"),
    VERBATIM("Backquote"), VERBATIM("Comma"), VERBATIM("Period"), VERBATIM("Slash"), "CapsLock",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "PrintScreen",
    "ScrollLock", VERBATIM("Pause"), VERBATIM("Insert"),
    [KEY_HOME] = VERBATIM("Home"), "PageUp", VERBATIM("Delete"), VERBATIM("End"), "PageDown",
    VERBATIM("Right"), VERBATIM("Left"), VERBATIM("Down"), VERBATIM("Up"), "NumLock", "NumSlash",
    "NumStar", "NumMinus", "NumPlus",
    [KEY_KEYPAD_ENTER] = "NumEnter", "Num1", "Num2", "Num3", "Num4", "Num5", "Num6", "Num7", "Num8",
    "Num9", "Num0", "NumPeriod", VERBATIM("Angle"), VERBATIM("Menu"),
    [KEY_LEFT_CONTROL] = "LeftCtrl", "LeftShift", "LeftAlt", "LeftSuper", "RightCtrl", "RightShift",
    "RightAlt", "RightSuper",
};
/* clang-format on */

static const char *const ARROWS[] = {"→", "←", "↓", "↑"};

void key_name(Key key, char name[KEY_LABEL_SIZE])
{
    if (NAMES[key]) {
        snprintf(name, KEY_LABEL_SIZE, "%s", NAMES[key]);
    } else {
        snprintf(name, KEY_LABEL_SIZE, VERBATIM("Key%d"), key);
    }
}

Key key_from_name(const char *name)
{
    for (int key = KEY_A; key < KEY_COUNT; key++) {
        char candidate[KEY_LABEL_SIZE];
        key_name((Key)key, candidate);
        if (text_same(name, candidate)) {
            return (Key)key;
        }
    }
    return KEY_NONE;
}

void key_label(const Keyboard *keyboard, Key key, char label[KEY_LABEL_SIZE])
{
    if (key >= KEY_RIGHT && key <= KEY_UP) {
        snprintf(label, KEY_LABEL_SIZE, "%s", ARROWS[key - KEY_RIGHT]);
    } else if (key == KEY_SPACE) {
        /* TRANSLATORS: At most 15 bytes. */
        text_copy(label, KEY_LABEL_SIZE, C_("key", "Space"));
    } else if (!keyboard->key_label(keyboard->self, key, label)) {
        key_name(key, label);
    }
}

bool key_is_bindable(Key key)
{
    return key >= KEY_A && key != KEY_ESCAPE && key != KEY_F11;
}

bool key_is_reserved(const Keyboard *keyboard, Key key)
{
    bool modifier = key >= KEY_LEFT_CONTROL && key <= KEY_RIGHT_SUPER;
    bool shift = key == KEY_LEFT_SHIFT || key == KEY_RIGHT_SHIFT;
    return keyboard->in_browser &&
           ((modifier && !shift) || key == KEY_F5 || key == KEY_F12 || key == KEY_MENU);
}
