/* Bytes as the end of a link, in letters and digits alone, with their length and a checksum.
 * docs/my-levels.md has the format. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#define LINK_MARKER "#level="

enum {
    /* After the marker. */
    MAX_LINK_DIGITS = 64000
};

/* TRANSLATORS: An error. Translate it as a sentence, with a capital and a full stop. */
#define LINK_CUT_SHORT N_("the link is cut short; ask for it again, or for the level as a file")
/* TRANSLATORS: An error. Translate it as a sentence, with a capital and a full stop. */
#define LINK_DAMAGED N_("the link is damaged; ask for it again")
/* TRANSLATORS: An error. Translate it as a sentence, with a capital and a full stop. */
#define LINK_TOO_NEW N_("the link needs a newer release of Bankshot")

/* Appends the marker and the digits, with no NUL. Returns false, and appends nothing, if those
 * would be too many. */
bool link_text_write(Span bytes, Buffer *text);

/* Whether the marker is in the text, in any of the forms that link_text_read takes. */
bool link_text_has_marker(const char *text);
/* Appends the bytes, and up to seven zeros. It takes the link as a chat program may leave it: among
 * other words, percent-encoded, or broken into lines. */
bool link_text_read(const char *text, Buffer *bytes, Error *error);
