/* The controls for what a level has besides its drawing. Each change is a step that can be undone.
 */
#pragma once

#include "screens/editor/editor.h"
#include "ui/text_field.h"

/* `look` gives all of the field but its text and its limit. */
void properties_describe_title(Ui *ui, Editor *editor, UiBox place, TextField look);
void properties_describe_hint(Ui *ui, Editor *editor, UiBox place);

/* The first `count` of the kit's settings, as far as they are in use. */
void properties_describe_settings(Ui *ui, Editor *editor, UiBox row, int count);

/* The width and the height, and at which side each changes. */
void properties_describe_size(Ui *ui, Editor *editor, UiBox row);
