/* Focus and navigation for menus. Screens describe themselves afresh on every frame: each call of
 * ui_item makes one place that can take the focus, known by its order among the calls. */
#pragma once

#include "client/draw/canvas.h"
#include "client/draw/theme.h"
#include "client/input/intents.h"
#include "client/sound/speaker.h"

enum {
    MAX_UI_ITEMS = 96,
    NO_ITEM = -1
};

/* The text field that is being typed in. */
typedef struct Editor {
    int item;
    char text[INTENT_TEXT_SIZE];
    size_t caret;
    char composition[INTENT_TEXT_SIZE];
} Editor;

typedef struct Ui {
    Canvas *canvas;   /* borrowed */
    Speaker *speaker; /* borrowed */

    /* Set before each frame. */
    Rect screen;
    Form form;
    Intent intent; /* whoever acts on it clears it */
    Point pointer;
    bool pointer_moved;
    bool pointer_held;
    bool gamepad_in_use;
    bool touch_in_use;
    float seconds; /* that this frame lasts */
    float age;     /* seconds since the screen opened */

    /* Up and down go through the items in order, not by position. A screen with spinners needs
     * this, since they keep left and right for themselves. */
    bool in_order;
    const char *help; /* about the focused item, for the foot of the page */
    int focus;
    int item_count;
    Rect items[MAX_UI_ITEMS];
    Editor editor;
} Ui;

typedef struct Response {
    bool focused;
    bool chosen; /* by a click, or by accepting while it has the focus */
} Response;

/* Forgets the focus and ends any typing, for a new screen. */
void ui_reset(Ui *ui);

void ui_begin_frame(Ui *ui);
/* Moves the focus, if the frame's intent is still unused. */
void ui_end_frame(Ui *ui);

/* Uses up the frame's intent if it is that action. */
bool ui_take(Ui *ui, Action action);
/* The same for a click in a place that takes no focus. */
bool ui_take_click(Ui *ui, Rect rect);

/* The next item is the one that has the focus when the screen opens. */
void ui_prefer_next(Ui *ui);

Response ui_item(Ui *ui, Rect rect);
/* Stands in for an item that is not there now, so that those after it keep their numbers. */
void ui_skip_item(Ui *ui);

/* Starts typing in an item, or with NO_ITEM ends it. */
void ui_set_editing(Ui *ui, int item);
