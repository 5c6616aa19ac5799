/* What the checks have found, as lines of text. */
#pragma once

#include "screens/editor/editor.h"
#include "ui/ui.h"

/* Returns whether one has been chosen, and so is being pointed out on the level. */
bool check_list_describe(Ui *ui, Editor *editor);

/* The worst alone, for a phone. Returns whether the whole list is asked for. */
bool check_list_describe_worst(Ui *ui, Editor *editor, UiBox place);
