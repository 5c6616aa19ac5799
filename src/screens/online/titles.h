/* The names that a server gives, in English, to what a player has left unnamed. These translate
 * them, and leave any other name as it is. */
#pragma once

#include "base/translation.h"

/* "Ann's room", until the end of the block. */
#define ROOM_TITLE(name) room_title((char[TRANSLATION_SIZE]){0}, name)
const char *room_title(char text[TRANSLATION_SIZE], const char *name);

/* "Untitled", of a host's level. */
const char *room_level_title(const char *title);
