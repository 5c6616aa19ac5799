/* The mouse and fingers on the level. Their events wait for the next frame, so that a quick stroke
 * keeps its path, and a tool that was chosen just before it is in hand. */
#pragma once

#include "screens/editor/editor.h"
#include "ui/ui.h"

/* Takes any event, with its point in units, before the devices have. */
void pointers_queue(Editor *editor, const Ui *ui, const InputEvent *event);

/* Acts on the events that wait. A drag near the side of the view also moves that. */
void pointers_follow(Editor *editor, const Ui *ui);

/* Ends any drag, and forgets the events and the fingers. */
void pointers_let_go(Editor *editor);
