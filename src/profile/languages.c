#include "profile/languages.h"

#include "base/message.h"

#include <ctype.h>
#include <string.h>

const char *const LANGUAGE_CODES[LANGUAGE_COUNT] = {
    [LANGUAGE_SYSTEM] = "system",
    [LANGUAGE_ENGLISH] = "en",
    [LANGUAGE_POLISH] = "pl",
    [LANGUAGE_SIMPLIFIED_CHINESE] = "zh_CN",
    [LANGUAGE_TRADITIONAL_CHINESE] = "zh_TW",
};

const char *const LANGUAGE_NAMES[LANGUAGE_COUNT] = {
    /* NOLINTNEXTLINE(bugprone-suspicious-missing-comma): NC_ joins literals */
    [LANGUAGE_SYSTEM] = NC_("setting that follows the device", "Automatic"),
    [LANGUAGE_ENGLISH] = VERBATIM("English"),
    [LANGUAGE_POLISH] = VERBATIM("Polski"),
    [LANGUAGE_SIMPLIFIED_CHINESE] = VERBATIM("简体中文"),
    [LANGUAGE_TRADITIONAL_CHINESE] = VERBATIM("繁體中文"),
};

/* Tags that do not start with their language's code. The first that fits counts. */
static const struct {
    const char *start;
    Language language;
} ALIASES[] = {
    {"zh_Hant", LANGUAGE_TRADITIONAL_CHINESE},
    {"zh_HK", LANGUAGE_TRADITIONAL_CHINESE},
    {"zh_MO", LANGUAGE_TRADITIONAL_CHINESE},
    {"zh", LANGUAGE_SIMPLIFIED_CHINESE},
};

static int normalized(char letter)
{
    return letter == '-' ? '_' : tolower((unsigned char)letter);
}

static bool tag_starts_with(const char *tag, const char *start)
{
    for (; *start != '\0'; tag++, start++) {
        if (normalized(*tag) != normalized(*start)) {
            return false;
        }
    }
    return !isalnum((unsigned char)*tag);
}

static Language language_of_tag(const char *tag)
{
    for (Language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++) {
        if (tag_starts_with(tag, LANGUAGE_CODES[language])) {
            return language;
        }
    }
    for (int i = 0; i < COUNT_OF(ALIASES); i++) {
        if (tag_starts_with(tag, ALIASES[i].start)) {
            return ALIASES[i].language;
        }
    }
    return LANGUAGE_SYSTEM;
}

Language language_match(const char *wishes)
{
    static const char SEPARATORS[] = ",:";
    Language language = LANGUAGE_SYSTEM;
    for (const char *tag = wishes; language == LANGUAGE_SYSTEM && *tag != '\0';) {
        language = language_of_tag(tag);
        tag += strcspn(tag, SEPARATORS);
        tag += strspn(tag, SEPARATORS);
    }
    return language;
}
