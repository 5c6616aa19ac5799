/* What a platform knows of its player's language and needs, and where it gets catalogues. */
#pragma once

#include "base/buffer.h"

/* What the system's settings ask for. */
typedef struct SystemWishes {
    const char *languages; /* best first, as language_match reads them; may be NULL */
    bool reduced_motion;
    bool high_contrast;
} SystemWishes;

typedef enum CatalogState {
    CATALOG_MISSING,
    CATALOG_COMING,
    CATALOG_HERE,
} CatalogState;

/* A zeroed Locale has only English. A code is one of LANGUAGE_CODES. */
typedef struct Locale {
    void *self;
    /* Called on every frame. The text is borrowed until the next call. */
    SystemWishes (*system_wishes)(void *self);
    /* Appends a catalogue once it is here, and is asked on every frame while that is coming. */
    CatalogState (*fetch_catalog)(void *self, const char *code, Buffer *catalog);
    /* Texts are in this language from now on, which decides their glyphs and line breaks. */
    void (*set_language)(void *self, const char *code);
} Locale;
