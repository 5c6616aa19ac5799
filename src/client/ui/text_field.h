/* A name that can be typed, pasted or composed with an input method. Choosing the field starts
 * the typing; Escape drops what was typed, and leaving in any other way keeps it. */
#pragma once

#include "client/ui/ui.h"

/* `placeholder` is shown while the name is empty. Returns whether the name changed. */
bool widget_name_field(Ui *ui, Rect rect, char name[NAME_SIZE], const char *placeholder);
