/* Playing the level that is being edited. */
#pragma once

#include "screens/common/screen.h"
#include "screens/editor/editor.h"

/* Stays, and points out the reason, while the level has an error. */
Transition trial_start(const ScreenContext *context);

/* The row that says from where it is tried, or against whom if it has rivals. */
void trial_describe_option(const ScreenContext *context, UiBox place);
