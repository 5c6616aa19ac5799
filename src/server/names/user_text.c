#include "server/names/user_text.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static bool is_forbidden(utf8proc_int32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property(character);
    switch (property->bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_PDF:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
    case UTF8PROC_BIDI_CLASS_PDI:
        return true;
    default:
        return property->category == UTF8PROC_CATEGORY_CC ||
               property->category == UTF8PROC_CATEGORY_ZL ||
               property->category == UTF8PROC_CATEGORY_ZP;
    }
}

static bool has_forbidden(const char *valid_text)
{
    for (size_t at = 0; valid_text[at] != '\0'; at = text_next(valid_text, at)) {
        utf8proc_int32_t character = 0;
        utf8proc_iterate((const utf8proc_uint8_t *)valid_text + at, -1, &character);
        if (is_forbidden(character)) {
            return true;
        }
    }
    return false;
}

/* Removes the spaces at both ends, and all but one of each run. */
static void collapse_spaces(char *text)
{
    char *out = text;
    for (const char *at = text; *at != '\0'; at++) {
        if (*at != ' ' || (out > text && at[1] != ' ' && at[1] != '\0')) {
            *out++ = *at;
        }
    }
    *out = '\0';
}

static bool check_and_copy(const char *what, char *text, int characters, char *clean, Error *error)
{
    collapse_spaces(text);
    if (has_forbidden(text)) {
        /* TRANSLATORS: {what} is a message with the context "kind of text", and starts the
         * sentence. */
        return error_say(error, "{what} cannot have control or direction-override characters",
                         ARG_MESSAGE("what", what));
    }
    if (text[0] == '\0' || text_characters(text) > characters) {
        return error_say(error,
                         NP_("{what} must have 1 to {count} character",
                             "{what} must have 1 to {count} characters"),
                         ARG_MESSAGE("what", what), ARG("count", characters));
    }
    memcpy(clean, text, strlen(text) + 1);
    return true;
}

/* Applies normal form C and `options`. The caller frees the result, which is NULL for bad UTF-8. */
static char *normalize(const char *text, utf8proc_option_t options)
{
    utf8proc_uint8_t *normal = NULL;
    options |= UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    if (utf8proc_map((const utf8proc_uint8_t *)text, 0, &normal, options) == UTF8PROC_ERROR_NOMEM) {
        memory_exhausted();
    }
    return (char *)normal;
}

bool user_text_clean(const char *what, const char *text, int characters, char *clean, Error *error)
{
    char *normal = normalize(text, 0);
    bool valid = normal ? check_and_copy(what, normal, characters, clean, error)
                        : error_say(error, "{what} must be UTF-8", ARG_MESSAGE("what", what));
    free(normal);
    return valid;
}

char *user_text_plain(const char *text, bool fold)
{
    return normalize(text, UTF8PROC_COMPAT | UTF8PROC_IGNORE | (fold ? UTF8PROC_CASEFOLD : 0));
}

bool user_text_key(const char *name, char *key, size_t key_size, Error *error)
{
    char *folded = user_text_plain(name, true);
    snprintf(key, key_size, "%s", folded ? folded : "");
    free(folded);
    collapse_spaces(key);
    return key[0] != '\0' || error_say(error, "a nickname must have something visible in it");
}
