/* The tiles that choose what to paint, with Select and Erase after them. */
#pragma once

#include "screens/editor/editor.h"
#include "ui/ui.h"

void palette_describe(Ui *ui, Editor *editor);

/* The help of the tile or tool that is in hand. */
const char *palette_help(const Editor *editor);
