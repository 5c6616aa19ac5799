/* The frame that the menu screens share: a heading, a body, and a line of hints at the foot. */
#pragma once

#include "client/ui/hints.h"
#include "client/ui/widgets.h"

typedef struct Page {
    Rect head;
    Rect body;
    Rect foot;
    Hint extra_hint; /* for the keyboard, after the usual ones */
} Page;

Page page_layout(const Ui *ui);

/* Draws in what is left of the head, so call it after placing links there. */
void page_title(Ui *ui, const Page *page, const char *title, const char *subtitle);

/* Cuts a place for a control of that size from the right of the head. */
Rect page_head_slot(Page *page, float width, float height);
Rect page_link_slot(const Ui *ui, Page *page, const char *text);
bool page_link(Ui *ui, Page *page, const char *text);

/* A Back link. Call it after everything that may want Escape for itself. */
bool page_back(Ui *ui, Page *page);

/* The hints for the device in use, and the help of the focused item. Call it last. */
void page_foot(Ui *ui, const Page *page, bool can_go_back);

/* Draws a panel with a heading, and returns the room inside it. */
Rect page_panel(Ui *ui, Rect rect, const char *heading);
/* A link at the other end of a panel's heading. */
bool page_panel_link(Ui *ui, Rect panel, const char *text);

/* Quiet text in as many lines as it needs, cut from the top of the area. */
void page_paragraph(Ui *ui, Rect *area, Type type, const char *text);

/* Stands where a list would be if it had anything in it. */
void page_empty(Ui *ui, Rect area, const char *title, const char *advice);
