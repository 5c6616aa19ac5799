/* The tiles that choose what to paint, with Select and Erase after them. */
#pragma once

#include "screens/editor/editor.h"
#include "ui/ui.h"

void palette_describe(Ui *ui, Editor *editor);

/* The help and the name of the tile or tool that is in hand, translated. */
const char *palette_help(const Editor *editor);
const char *palette_name(const Editor *editor);
