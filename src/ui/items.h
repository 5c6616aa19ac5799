/* The list of things on the screen that can be pressed, turned or typed in. Focus, scrolling,
 * tests and screen readers all read it. */
#pragma once

#include "input/intents.h"
#include "media/label.h"

/* It stays the same from frame to frame, wherever the item moves. */
typedef uint64_t ItemId;

enum {
    NO_ITEM = 0,
    MAX_ITEMS = 160
};

typedef enum ItemRole {
    ROLE_BUTTON,
    ROLE_LINK,
    ROLE_SPINNER,
    ROLE_SLIDER,
    ROLE_TEXT_FIELD,
    ROLE_DRAWING,     /* an area to draw in, which keeps the directions for itself */
    ROLE_LABEL,       /* text that names a control, or is there to be read out or copied */
    ROLE_SCROLL_AREA, /* one with no other items, which the keys scroll directly */
    ROLE_RADIO,       /* one of several choices or tabs; the current one is `on` */
    ROLE_TOGGLE,      /* a button that stays pressed while it is `on` */
    ROLE_SWITCH,      /* a spinner whose two values are on and off */
} ItemRole;

typedef struct Item {
    ItemId id;
    ItemRole role;
    char label[LABEL_SIZE];
    bool focusable; /* false over a game, where the keys drive and it has a key of its own */
    Rect rect;
    Rect visible; /* the part that scrolling leaves in view */
    int node;     /* its box in the layout, until that is solved; otherwise 0 */
    bool on;
    bool disabled;
} Item;

/* The part of an id that a platform knows an item by. It is never 0. */
static inline uint32_t item_handle(ItemId id)
{
    return (uint32_t)(id ^ id >> 32) | 1;
}

/* In the order of Tab. */
typedef struct ItemList {
    int count;
    Item items[MAX_ITEMS];
} ItemList;

/* Both return NULL for none. The second finds the first control with that label. */
const Item *items_find(const ItemList *list, ItemId id);
const Item *items_find_label(const ItemList *list, const char *label);

/* The item that an action moves the focus to, which is `focus` itself if it leads nowhere. With
 * `in_order`, up and down follow the list and not the positions. */
ItemId items_neighbour(const ItemList *list, ItemId focus, Action action, bool in_order);

/* The item that gets the focus when the one that had it is gone: whatever has taken its place, or
 * else the nearest before it. If all the items are new, it is `preferred`, or without one the
 * first. NO_ITEM if nothing can take the focus. */
ItemId items_successor(const ItemList *list, const ItemList *before, ItemId gone, ItemId preferred);
