/* Reads an .ents file. */
#pragma once

#include "game/platformer/draft.h"

/* Sets the draft's start and entities, and its look and title if the file has them.
 * Its tiles must have been read. */
bool entity_file_read(Draft *draft, Error *error);

/* Reads the rest of an entity's line, whose first word has been read. Its aim is its DIR. */
bool entity_line_read(Scanner *scanner, Span word, EntityPlacement *placement, Error *error);

/* Takes the white space from around a title, which no line of a file can hold. */
void entity_file_trim_title(LevelHeader *header);
