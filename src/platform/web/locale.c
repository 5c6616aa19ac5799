#include "platform/web/locale.h"

#include "base/memory.h"
#include "base/translation.h"
#include "platform/web/page.h"
#include "profile/languages.h"

enum {
    LANGUAGES_SIZE = 256
};

const char *EXPORTED(first_catalog)(void);
const char *EXPORTED(translate)(const Buffer *message);

static SystemWishes system_wishes(void *languages)
{
    SystemWishes wishes = {languages};
    page_read_wishes(languages, LANGUAGES_SIZE, &wishes.reduced_motion, &wishes.high_contrast);
    return wishes;
}

static CatalogState fetch_catalog(void *self, const char *code, Buffer *catalog)
{
    (void)self;
    return (CatalogState)page_fetch_catalog(code, catalog);
}

static void set_language(void *self, const char *code)
{
    (void)self;
    page_set_language(code);
}

Locale browser_locale(void)
{
    return (Locale){memory_zeroed(LANGUAGES_SIZE), system_wishes, fetch_catalog, set_language};
}

/* The code of the catalogue that a client would start with, or NULL for English. The page fetches
 * that first, so that no frame is in another language. */
const char *web_first_catalog(void)
{
    char text[LANGUAGES_SIZE];
    bool is_stored = page_read_value("general", "language", text, sizeof text);
    Language language = language_match(is_stored ? text : "");
    if (language == LANGUAGE_SYSTEM) {
        language = language_match(system_wishes(text).languages);
    }
    return language > LANGUAGE_ENGLISH ? LANGUAGE_CODES[language] : NULL;
}

const char *web_translate(const Buffer *message)
{
    return translate((const char *)message->data);
}
