/* A catalogue with only the messages that a test gives it, and the plural forms of English. */
#pragma once

#include "base/translation.h"

typedef struct CatalogText {
    const char *message;
    const char *text;
    int form; /* 1 for a plural's second */
} CatalogText;

/* The texts end with a zeroed one. The caller frees the result, or gives it to translation_open. */
Buffer small_catalog(const CatalogText texts[]);
