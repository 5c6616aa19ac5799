/* The controls that menus are made of. Each adds itself to the open box, and returns what was done
 * to it. `place` gives its sizes; the widget adds its own look, and grows
 * higher if its text has to wrap. */
#pragma once

#include "ui/ui.h"

typedef struct ButtonLook {
    const char *title;
    const char *subtitle; /* may be NULL */
    const char *key;      /* as in an ItemSpec */
    bool primary;         /* stands out even without the focus */
    bool on_panel;
    bool large;    /* a title above a subtitle is set as a heading */
    ItemRole role; /* these three as in an ItemSpec */
    bool on;
    bool disabled;
} ButtonLook;

bool widget_button(Ui *ui, UiBox place, ButtonLook look);

/* It is as wide as its text, unless the place says otherwise. `key` may be NULL. */
bool widget_link(Ui *ui, UiBox place, const char *text, const char *key);

/* Opens a panel that can be chosen, for the caller to fill and close. */
ItemState widget_open_card(Ui *ui, UiBox place, ItemSpec spec);

/* A small cross, and an arrow that points down at a line. The label is also their help. */
bool widget_remove(Ui *ui, UiBox place, const char *label);
bool widget_download(Ui *ui, UiBox place, const char *label);
/* A speech bubble, which is struck through while `muted`. */
bool widget_mute(Ui *ui, UiBox place, const char *label, bool muted);
/* A disc of one colour. */
bool widget_swatch(Ui *ui, UiBox place, const char *label, Color color);

typedef struct Spinner {
    const char *label;
    const char *value;
    const char *help;
    bool is_switch; /* its values are on and off */
    bool on;
} Spinner;

/* A value between two arrows. Returns -1, 0 or 1: the way it was turned. */
int widget_spinner(Ui *ui, UiBox place, Spinner spinner);

/* An arrowhead; `direction` is -1 for left and 1 for right. */
void widget_chevron(Ui *ui, UiBox place, float direction, Color color);
