/* A press on the level with one of the tools, whatever device it comes from. Points are in
 * DESIGN_UNITs. */
#pragma once

#include "screens/editor/editor.h"

/* With TOOL_PAN it only places the cursor, since its caller moves the view. */
void drag_begin(Editor *editor, Hand hand, Tool tool, Vec point);
void drag_move(Editor *editor, Vec point);
/* These two do nothing if there is no drag. */
void drag_end(Editor *editor);
void drag_cancel(Editor *editor);
