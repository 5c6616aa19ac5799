/* The frame that the menu screens share: a heading, a body, and a line of hints at the foot. A
 * phone has no room for the foot, and shows help in a passing bubble instead. */
#pragma once

#include "client/ui/hints.h"
#include "client/ui/widgets.h"

enum {
    PANEL_FRAME_HEIGHT = 68 /* what a panel's heading and margins add to the room inside it */
};

typedef struct Page {
    Rect head;
    Rect body;
    Rect foot;
    Hint extra_hint; /* for the keyboard, after the usual ones */
} Page;

/* The first line of the head, or the second. */
typedef struct HeadLine {
    Rect rect;
    Type type;
} HeadLine;

Page page_layout(const Ui *ui);
/* Between panels, and at the sides within one. */
float page_gap(const Ui *ui);
float page_padding(const Ui *ui);

/* These use what is left of the head, so call them after placing links there. */
HeadLine page_title_line(const Ui *ui, const Page *page);
HeadLine page_subtitle_line(const Ui *ui, const Page *page);
void page_title(Ui *ui, const Page *page, const char *title, const char *subtitle);

/* Cuts a place for a control of that size from the right of the head. */
Rect page_head_slot(Page *page, float width, float height);
/* The same for the main control, which on a narrow screen spans the bottom of the body instead,
 * where a thumb reaches it. */
Rect page_action_slot(const Ui *ui, Page *page, float width);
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
/* How much that cuts from the inside of a panel that is so wide. */
float page_paragraph_height(const Ui *ui, float panel_width, Type type, const char *text);

/* The same two for small paragraphs, of which a NULL is the last. */
void page_notes(Ui *ui, Rect *area, const char *const notes[]);
float page_notes_height(const Ui *ui, float panel_width, const char *const notes[]);

/* The place of one of `count` buttons in that many rows. A single row holds them all. Otherwise
 * they go in pairs, after as many of the first as can have a row each. */
Rect page_button_place(Rect area, int index, int count, int rows);

/* Stands where a list would be if it had anything in it. */
void page_empty(Ui *ui, Rect area, const char *title, const char *advice);
