/* The desktop's Locale: the system's wishes, and the catalogues that the build has embedded. */
#pragma once

#include "app/locale.h"
#include "platform/sdl/glyphs.h"

enum {
    WISHED_LANGUAGES_SIZE = 256
};

typedef struct DesktopLocale {
    Glyphs *glyphs;
    SystemWishes wishes;
    char languages[WISHED_LANGUAGES_SIZE];
} DesktopLocale;

/* Reads the system's settings into `locale`. The result borrows that and the glyphs. */
Locale desktop_locale_open(DesktopLocale *locale, Glyphs *glyphs);
