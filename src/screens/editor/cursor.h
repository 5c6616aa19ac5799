/* Drawing with the keys or a gamepad: the directions move a cursor, and the button that accepts
 * presses there for as long as it is held. */
#pragma once

#include "screens/editor/editor.h"
#include "ui/ui.h"

/* Call on each frame, before the items. It takes the intent only while the level has the focus. */
void cursor_follow(Editor *editor, Ui *ui, bool has_focus);

/* Erases what is under it. */
void cursor_erase(Editor *editor);
