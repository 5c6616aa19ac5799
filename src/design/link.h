/* A link that holds a whole level in its fragment, which no server sees. docs/my-levels.md has the
 * format. */
#pragma once

#include "game/game.h"

#define LINK_USUAL_BASE "http://localhost:7777"

enum {
    /* Of a packed level. It bounds the time that reading any link can take. */
    MAX_LINKED_LEVEL_SIZE = 256 * 1024
};

/* Appends the link and a NUL. `base` is the address of a page. It fails only for a level that is
 * too large. */
bool link_write(const char *base, const Game *game, Span packed, Buffer *link, Error *error);

/* Whether the text is meant as a link, even a broken one, and not as the name of a file. */
bool link_is_meant(const char *text);

/* Appends the level as the editor would pack it, so it has no errors and is in no campaign. Returns
 * its game, or NULL. */
const Game *link_read(const char *text, Buffer *packed, Error *error);
/* The same, for a level that must be of that game. */
bool link_read_for(const Game *game, const char *text, Buffer *packed, Error *error);
