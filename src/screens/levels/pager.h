/* A long list, a page at a time, since a screen can have only so many items. */
#pragma once

#include "ui/ui.h"

typedef struct Pager {
    int first; /* the index that the page starts with */
    int page_size;
} Pager;

/* Brings the page within a list of that length, and returns the index after its last. */
int pager_end(Pager *pager, int count);

/* A row of buttons for the other pages, if there are any. Turning scrolls to the top. */
void pager_buttons(Ui *ui, Pager *pager, int count);
