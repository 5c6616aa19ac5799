/* The state of the menus. A screen describes itself afresh on every frame, as boxes and items
 * between ui_begin_layout and ui_end_layout. Input is matched against where the items were in the
 * frame before, which is what the player saw. Zeroed, with the borrowed pointers set, a Ui is
 * ready. It owns its layout's memory until ui_free. */
#pragma once

#include "base/translation.h"
#include "input/keys.h"
#include "ui/form.h"
#include "ui/items.h"
#include "ui/layout.h"
#include "ui/sounds.h"
#include "ui/window.h"

enum {
    MAX_SCROLLS = 4,
    MAX_SCOPES = 4,
    NOTICE_SIZE = 1024,
};

/* The text field that is being typed in. */
typedef struct TypedText {
    ItemId item;
    char text[INTENT_TEXT_SIZE];
    size_t caret;
    char composition[INTENT_TEXT_SIZE];
} TypedText;

/* What scroll.h remembers of an area from one frame to the next. */
typedef struct Scroll {
    NodeId node; /* until the layout is solved; otherwise 0 */
    Placed placed;
    float offset;
    float speed; /* in units a second */
    bool shrank; /* in the latest frame, as when a phone's keyboard comes up */
    bool held;   /* by a finger */
    bool caught; /* the finger came down to stop it, and so is no tap */
    float finger_y;
    bool bar_held;
    bool bar_focused;
    int first_item;
    int end_item;
    int focus_moves; /* that it has followed */
} Scroll;

typedef struct Notice {
    char text[NOTICE_SIZE];
    float seconds_left;
    bool news; /* nothing has gone wrong */
    bool slim; /* as it was last drawn */
} Notice;

typedef struct Ui {
    /* Borrowed. */
    Canvas *canvas;
    Speaker *speaker;
    const Window *window;
    const Keyboard *keyboard;
    const Devices *devices;

    /* Set before each frame. */
    Rect screen;
    Form form;
    Intent intent; /* whoever acts on it clears it */
    bool pointer_moved;
    bool gamepad_in_use;
    float seconds; /* that this frame lasts */

    /* ui_begin_frame derives these. */
    const FormStyle *style;
    bool touch_in_use;
    bool pointer_held;
    Finger finger; /* the first that is down; zeroed if none is */
    float age;     /* seconds since the screen opened */

    /* A screen may set these for the frame. */
    const char *title; /* of the window */
    const char *help;  /* about the focused item, for the foot of the page */
    /* Up and down go through the items in order, not by position. A screen with spinners needs
     * this, since they keep left and right for themselves. */
    bool in_order;
    bool keys_drive; /* so those that wait in the queue mean nothing to the menus */

    Layout layout;
    ItemList items; /* described so far; after ui_end_frame, all that is on the screen */
    ItemList shown; /* in the frame before */
    int scope_count;
    ItemId scopes[MAX_SCOPES];
    ItemId focus;
    ItemId preferred; /* the first of this frame's */
    bool prefers_next;
    int focus_moves;    /* counts those that must bring the item into view */
    float help_seconds; /* left, where help shows only for a while after an item is reached */
    int scroll_count;
    Scroll scrolls[MAX_SCROLLS];
    TypedText typed;
    TypedText abandoned; /* by this frame's click, for its field to keep */
    Notice notice;
} Ui;

void ui_free(Ui *ui);

/* Forgets the items and the focus, and ends any typing, for a new screen. */
void ui_reset(Ui *ui);

void ui_begin_frame(Ui *ui);
/* Moves the focus, if the frame's intent is still unused. */
void ui_end_frame(Ui *ui);

/* Uses up the frame's intent if it is that action. */
bool ui_take(Ui *ui, Action action);
/* The same for a click within a rectangle. */
bool ui_take_click(Ui *ui, Rect rect);

/* A tablet has the wide form, so it is known only by its being touched. */
static inline bool ui_expects_fingers(const Ui *ui)
{
    return ui->style->for_fingers || ui->touch_in_use;
}

/* The size for a control that is usually that large, but may have to take a finger. */
static inline float ui_target(const Ui *ui, float usual)
{
    return ui_expects_fingers(ui) ? fmaxf(usual, FINGERTIP) : usual;
}

/* The full wording if it fits that width in that type, and otherwise the brief one. */
static inline const char *ui_wording(const Ui *ui, Type type, float width, const char *full,
                                     const char *brief)
{
    return label_size(ui->canvas, full, (LabelStyle){.type = type}).x <= width ? full : brief;
}

/* Boxes. A frame may have several layouts, one after another. Ending one draws it. */

void ui_begin_layout(Ui *ui, Rect area);
void ui_end_layout(Ui *ui);

/* The boxes that follow are this one's children, until ui_close. */
NodeId ui_open(Ui *ui, UiBox box);
void ui_close(Ui *ui);
/* Adds what follows to a box that was opened earlier. Returns the box to go back to. */
NodeId ui_enter(Ui *ui, NodeId box);

/* A box with no children. */
NodeId ui_box(Ui *ui, UiBox box);
void ui_text(Ui *ui, UiBox box, TextStyle style, const char *text);
void ui_textf(Ui *ui, UiBox box, TextStyle style, const char *format, ...) PRINTF_LIKE(4);
/* The data is copied, and given to the painter when the layout ends. */
void ui_picture(Ui *ui, UiBox box, Painter *painter, const void *data, size_t size);

/* Items. */

typedef struct ItemSpec {
    ItemRole role;
    const char *label;
    const char *key;   /* for its id, if the label changes or repeats within the scope */
    bool pointer_only; /* it takes no focus */
    bool on;           /* for the roles that have that state */
    bool disabled;     /* a screen reader says so; the caller still decides what choosing does */
} ItemSpec;

typedef struct ItemState {
    ItemId id;
    Rect rect;    /* in the frame before */
    bool hovered; /* by the mouse */
    bool focused; /* by touch, only while the finger is on it */
    bool chosen;  /* by a click, or by accepting while it has the focus */
} ItemState;

/* Until ui_end_scope, ids also depend on these, so that each row of a list has its own. */
void ui_begin_scope(Ui *ui, const char *key, int index);
void ui_end_scope(Ui *ui);
ItemId ui_id(const Ui *ui, const char *key);

/* Makes the open box an item. */
ItemState ui_item(Ui *ui, ItemSpec spec);
/* An item in a place that no layout decides. */
ItemState ui_item_at(Ui *ui, ItemSpec spec, Rect rect);

/* The next item gets the focus if none has it, as when the screen opens. */
void ui_prefer_next(Ui *ui);
/* Gives an item the focus without choosing it, so that its help shows. */
void ui_point_out(Ui *ui, ItemId item);
/* Whether an item's help is wanted: it has the focus, or a finger has tapped it lately. */
bool ui_is_current(const Ui *ui, ItemId item);

/* Starts typing in an item, or with NO_ITEM ends it. */
void ui_set_editing(Ui *ui, ItemId item);
