/* A row for one of a game's options, or a preference: its label and its value. */
#pragma once

#include "game/options.h"
#include "ui/ui.h"

/* With a spinner for the value. Returns whether that has changed. */
bool option_row(Ui *ui, UiBox place, const Option *option, int *value);

/* For someone who may only look. */
void option_row_read_only(Ui *ui, UiBox place, const Option *option, int value);

/* A value as a menu shows it. */
void option_describe_value(const Option *option, int value, char text[LABEL_SIZE]);
