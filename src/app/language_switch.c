#include "app/language_switch.h"

void language_switch_free(LanguageSwitch *language)
{
    translation_free(&language->translation);
}

static bool can_show(const LanguageSwitch *language, Language candidate)
{
    return candidate != LANGUAGE_SYSTEM && !(language->lacking & 1U << candidate);
}

static Language choose(const LanguageSwitch *language, const char *system_languages)
{
    Language chosen = language->forced != LANGUAGE_SYSTEM ? language->forced : language->preference;
    if (!can_show(language, chosen) && system_languages) {
        chosen = language_match(system_languages);
    }
    return can_show(language, chosen) ? chosen : LANGUAGE_ENGLISH;
}

static void show(LanguageSwitch *language, const Locale *locale, Language shown,
                 Translation translation)
{
    translation_free(&language->translation);
    language->translation = translation;
    language->shown = shown;
    if (locale->set_language) {
        locale->set_language(locale->self, LANGUAGE_CODES[shown]);
    }
}

static CatalogState fetch(const Locale *locale, Language wanted, Translation *translation)
{
    if (wanted == LANGUAGE_ENGLISH || !locale->fetch_catalog) {
        return wanted == LANGUAGE_ENGLISH ? CATALOG_HERE : CATALOG_MISSING;
    }
    Buffer catalog = {0};
    CatalogState state = locale->fetch_catalog(locale->self, LANGUAGE_CODES[wanted], &catalog);
    return state != CATALOG_HERE || translation_open(translation, catalog) ? state
                                                                           : CATALOG_MISSING;
}

bool language_switch_update(LanguageSwitch *language, const Locale *locale, Language preference,
                            const char *system_languages)
{
    if (preference != language->preference && language->wanted != LANGUAGE_SYSTEM) {
        language->forced = LANGUAGE_SYSTEM;
        language->lacking = 0;
    }
    language->preference = preference;
    Language wanted = choose(language, system_languages);
    if (wanted != language->wanted) {
        language->wanted = wanted;
        language->is_waiting = wanted != language->shown;
    }

    Translation translation = {0};
    CatalogState state = language->is_waiting ? fetch(locale, wanted, &translation) : CATALOG_HERE;
    if (language->is_waiting && state == CATALOG_HERE) {
        show(language, locale, wanted, translation);
    } else if (state == CATALOG_MISSING && language->shown == LANGUAGE_SYSTEM) {
        language->lacking |= 1U << wanted;
    }
    language->is_waiting = state == CATALOG_COMING;
    translation_use(&language->translation);
    return state != CATALOG_MISSING;
}
