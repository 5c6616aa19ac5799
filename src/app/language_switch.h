/* Keeps a client in the language that its player wants. A zeroed one is in English. It owns its
 * catalogue until language_switch_free. */
#pragma once

#include "app/locale.h"
#include "base/translation.h"
#include "profile/languages.h"

typedef struct LanguageSwitch {
    Language forced; /* it beats the preference, until the player changes that */
    Language preference;
    Language wanted;
    Language shown;   /* LANGUAGE_SYSTEM until the first has come, or has failed to */
    unsigned lacking; /* a bit for each that failed to come while none was shown */
    bool is_waiting;
    Translation translation;
} LanguageSwitch;

void language_switch_free(LanguageSwitch *language);

/* Follows the preference and the system, and makes that the thread's language. Returns false once
 * for a catalogue that cannot be had; the language then stays as it was, or at the start is the
 * system's. */
bool language_switch_update(LanguageSwitch *language, const Locale *locale, Language preference,
                            const char *system_languages);
