#include "base/text.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

bool text_same(const char *a, const char *b)
{
    return strcasecmp(a, b) == 0;
}

bool text_to_integer(const char *what, const char *text, int64_t low, int64_t high, int64_t *value,
                     Error *error)
{
    assert(low <= high);
    char *end = NULL;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || errno != 0 || number < low || number > high) {
        /* TRANSLATORS: {name} is a key of a file, which stays in English. */
        return error_say(
            error, "{name} must be a whole number from {low} to {high}, not \"{text}\"",
            ARG("name", what), ARG("low", low), ARG("high", high), ARG_CUT("text", text, 40));
    }
    *value = number;
    return true;
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

size_t text_next(const char *text, size_t offset)
{
    if (text[offset] == '\0') {
        return offset;
    }
    do {
        offset++;
    } while (continues_character(text[offset]));
    return offset;
}

size_t text_previous(const char *text, size_t offset)
{
    while (offset > 0) {
        offset--;
        if (!continues_character(text[offset])) {
            break;
        }
    }
    return offset;
}

int text_characters(const char *text)
{
    int count = 0;
    for (size_t offset = 0; text[offset] != '\0'; offset = text_next(text, offset)) {
        count++;
    }
    return count;
}

/* A terminal also obeys U+0080 to U+009F. */
static bool is_control(const char *character)
{
    return iscntrl((unsigned char)character[0]) ||
           (character[0] == '\xc2' && ((unsigned char)character[1] & 0xe0) == 0x80);
}

void text_copy_line(char *target, size_t capacity, const char *source, int characters)
{
    assert(capacity > 0);
    size_t used = 0;
    while (*source != '\0' && characters > 0) {
        size_t size = text_next(source, 0);
        if (used + size >= capacity) {
            break;
        }
        if (!is_control(source)) {
            memcpy(target + used, source, size);
            used += size;
            characters--;
        }
        source += size;
    }
    target[used] = '\0';
}

void text_copy(char *target, size_t capacity, const char *source)
{
    message_fill(target, capacity, "{text}", (Argument[]){ARG("text", source), {0}});
}
