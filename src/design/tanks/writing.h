/* Writes a .map file. */
#pragma once

#include "game/tanks/map_draft.h"

/* `original` is the file that it came from, or is empty. Its comments and blank lines are kept, and
 * so is each line that still says the right thing. With `may_lack_title`, an original without a
 * title stays so. */
void map_write(const MapDraft *draft, Span original, bool may_lack_title, Buffer *out);
