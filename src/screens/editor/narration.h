/* What a screen reader says of the level that is being edited. */
#pragma once

#include "screens/editor/editor.h"
#include "ui/ui.h"

/* Where the cursor is, and what is there. */
void narration_of_cursor(const Design *design, Vec cursor, char text[LABEL_SIZE]);

/* Call it after the board's item. It also announces the remark, the worst problem and, while the
 * board has the focus, each change of the tool or the cursor. */
void narration_describe(Ui *ui, const Editor *editor, bool has_focus);
