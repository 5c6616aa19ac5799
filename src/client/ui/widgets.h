/* The controls that menus are made of. Each draws itself, and returns what was done to it. */
#pragma once

#include "client/draw/label.h"
#include "client/ui/ui.h"
#include "game/options.h"

typedef struct ButtonLook {
    const char *title;
    const char *subtitle; /* may be NULL */
    bool primary;         /* stands out even without the focus */
    bool on_panel;
} ButtonLook;

bool widget_button(Ui *ui, Rect rect, ButtonLook look);

/* How wide a link is. */
float widget_link_width(const Ui *ui, const char *text);
bool widget_link(Ui *ui, Rect rect, const char *text);

/* A panel that the caller draws on. */
Response widget_card(Ui *ui, Rect rect);

/* A small cross. */
bool widget_remove(Ui *ui, Rect rect, const char *help);

/* A value between two arrows. Returns -1, 0 or 1: the way it was turned. */
int widget_spinner(Ui *ui, Rect rect, const char *value, const char *help);

/* A label with a spinner beside it. Returns whether the value changed. */
bool widget_option(Ui *ui, Rect rect, const Option *option, int *value);

/* The same for someone who may only look. */
void draw_option(Canvas *canvas, Rect rect, const Option *option, int value);

/* Turns the pages of a list, and keeps `page` within them. With one page it is not there. */
void widget_pager(Ui *ui, Rect row, int *page, int pages);

/* An arrowhead; `direction` is -1 for left and 1 for right. */
void draw_chevron(Canvas *canvas, Point centre, float direction, Color color);
