/* A page with a large picture of one level, and words and buttons beside or below it. */
#pragma once

#include "profile/library.h"
#include "screens/common/screen.h"
#include "ui/page.h"

typedef struct Showcase {
    Page page;
    Scroll *scroll;
} Showcase;

/* Opens the page. What follows goes in a column by the picture, until showcase_close. The level
 * must be loaded. */
Showcase showcase_open(Ui *ui, const KeptLevel *level, const char *title, const char *subtitle);
/* Returns whether the player goes back. */
bool showcase_close(Ui *ui, Showcase *showcase);

/* The text may be NULL or empty, for none. */
void showcase_words(Ui *ui, Color color, const char *text);
/* Says what has to be fixed, if anything has. */
void showcase_problem(Ui *ui, const KeptLevel *level);

typedef struct ShowcaseButton {
    const char *title; /* NULL to leave it out */
    bool wide;         /* otherwise it shares a row */
    const char *key;   /* as in an ItemSpec */
    const char *help;  /* for a wide one; it is shown where there is room */
} ShowcaseButton;

/* The one that brings the level to a room, if it can be played and the client can go online. */
ShowcaseButton showcase_friends_button(const ScreenContext *context, const KeptLevel *level);

/* The first that is there is the main one. Returns the index of the one that is chosen, or -1. */
int showcase_buttons(Ui *ui, const ShowcaseButton buttons[], int count);
