/* Reads an .ents file. */
#pragma once

#include "game/platformer/draft.h"

/* Sets the draft's start and entities, and its look and title if the file has them.
 * Its tiles must have been read. */
bool entity_file_read(Draft *draft, Error *error);
