/* What can be done with the selected cells. Each says so if there are none. */
#pragma once

#include "screens/editor/editor.h"

static inline bool selection_exists(const Editor *editor)
{
    return !region_is_empty(editor->selection.cells);
}

void selection_take_all(Editor *editor);
void selection_copy(Editor *editor);
void selection_cut(Editor *editor);
void selection_delete(Editor *editor);
void selection_mirror(Editor *editor, Mirror mirror);
/* What was copied becomes the selection, at the cursor if that is in view. */
void selection_paste(Editor *editor);

/* Shows the selection with its corner at a cell. The caller commits or discards that. */
void selection_move_to(Editor *editor, Vec corner);
