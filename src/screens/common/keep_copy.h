/* Keeping a copy of someone else's level in My levels. */
#pragma once

#include "screens/common/screen.h"

/* For a button that has no picture of the level beside it. */
#define KEEP_LEVEL_TITLE N_("Keep this level")

/* Adds the level unless it is there, and tells the player which it was. Its game must have an
 * editor. Do not call it while a layout has pictures of My levels. */
void keep_copy(const ScreenContext *context, const Game *game, Span packed);
