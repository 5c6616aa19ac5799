/* Turns the two text files of a level into its packed form. docs/levels.md has the format. */
#pragma once

#include "game/platformer/draft.h"

/* An error reads "FILE:LINE: cause", and adds nothing to `packed`. */
bool level_load(const LevelSource *source, Buffer *packed, Error *error);

/* Its two halves, for the editor. The first fills a draft with what its source says, and the second
 * corrects one that has a player, and packs it. The caller frees the draft, even after an error. */
bool level_read(Draft *draft, Error *error);
void level_finish(Draft *draft, Buffer *packed);
