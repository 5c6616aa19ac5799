/* What a screen tells a screen reader beyond its items and its texts, which are read anyway. None
 * of it changes what is drawn. Texts are copied, and are in the player's language. */
#pragma once

#include "ui/ui.h"

/* Whether anything reads this. If not, every call here does nothing. */
static inline bool access_is_wanted(const Ui *ui)
{
    return ui->window->outline != NULL;
}

/* These three are about the latest item, so they follow the widget that added it. A name is read in
 * place of the label, and should contain any words that the item shows. */
void access_name(Ui *ui, const char *name);
void access_value(Ui *ui, const char *value);
void access_help(Ui *ui, const char *help);

/* As ui_text, for the heading of a part of the screen. */
void access_heading(Ui *ui, UiBox box, TextStyle style, const char *text);

/* Text that is read and not drawn. It stands for the box that was added last, such as a picture.
 * Several may follow one box. Within an item, it joins the description. */
void access_text(Ui *ui, const char *text);
/* The same for something that is drawn outside any layout. */
void access_text_at(Ui *ui, Rect rect, const char *text);

typedef enum Mark {
    MARK_GROUP,    /* things that belong together, under a name */
    MARK_CHOICES,  /* items with ROLE_RADIO, under a name */
    MARK_DIALOG,   /* with a name */
    MARK_TABLE,    /* with a name; it holds nothing that is read but rows */
    MARK_HEAD_ROW, /* each child of these two is a cell */
    MARK_ROW,
    MARK_TITLE,  /* its texts are the screen's main heading */
    MARK_LINE,   /* its texts are read as one */
    MARK_SILENT, /* nothing in it is read */
} Mark;

/* Says what the open box is. The name is NULL for a mark that has none. */
void access_mark(Ui *ui, Mark mark, const char *name);

/* Has a text spoken, wherever the focus is. It is spoken once for as long as it comes on every
 * frame, so call these once for an event, or on each frame that shows the text. The first waits its
 * turn, and the second is for what is useless if it comes late. */
void access_announce(Ui *ui, const char *text);
void access_interrupt(Ui *ui, const char *text);
