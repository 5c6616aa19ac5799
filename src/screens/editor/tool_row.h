/* The row beside the level: how the tool in hand works, and the view. */
#pragma once

#include "screens/editor/commands.h"

/* Returns what has been asked for, if anything. */
EditCommand tool_row_describe(Ui *ui, Editor *editor);
