/* The languages that the game speaks. Each but English has a file in po/. */
#pragma once

#include "base/common.h"

typedef enum Language {
    LANGUAGE_SYSTEM, /* as a preference: whichever the system or the browser asks for */
    LANGUAGE_ENGLISH,
    LANGUAGE_POLISH,
    LANGUAGE_SIMPLIFIED_CHINESE,
    LANGUAGE_TRADITIONAL_CHINESE,
    LANGUAGE_COUNT,
} Language;

extern const char *const LANGUAGE_CODES[LANGUAGE_COUNT];
/* Each in its own language. */
extern const char *const LANGUAGE_NAMES[LANGUAGE_COUNT];

/* The first that we have from a list such as "de-AT,zh-Hant-HK" or "pl_PL.UTF-8:en". Returns
 * LANGUAGE_SYSTEM if we have none of them. */
Language language_match(const char *wishes);
