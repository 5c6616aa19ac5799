#include "base/translation.h"

#include "base/reader.h"
#include "base/text.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A catalogue starts with the plural form of each count below this. */
    PLURAL_COUNTS = 200,
    PLURAL_PERIOD = 100,
    KEY_BYTES = 3,
    MAX_PHRASE_DEPTH = 6,
};

typedef struct Entry {
    uint32_t key;
    const char *text;
} Entry;

static _Thread_local const Translation *in_use;

static int compare_entries(const void *a, const void *b)
{
    uint32_t first = ((const Entry *)a)->key;
    uint32_t second = ((const Entry *)b)->key;
    return (first > second) - (first < second);
}

static bool list_entries(Translation *translation)
{
    const Buffer *catalog = &translation->catalog;
    if (catalog->size <= PLURAL_COUNTS) {
        return false;
    }
    Reader keys = reader_over(catalog->data + PLURAL_COUNTS, catalog->size - PLURAL_COUNTS);
    reader_u8(&keys); /* the multiplier */
    size_t count = reader_u32(&keys);
    if (count == 0 || count > reader_remaining(&keys) / KEY_BYTES ||
        catalog->data[catalog->size - 1] != '\0') {
        return false;
    }

    const char *text = (const char *)keys.data + keys.position + count * KEY_BYTES;
    const char *end = (const char *)catalog->data + catalog->size;
    for (; count > 0 && text < end; count--, text += strlen(text) + 1) {
        Entry entry = {0, text};
        for (int byte = 0; byte < KEY_BYTES; byte++) {
            entry.key |= (uint32_t)reader_u8(&keys) << 8 * byte;
        }
        buffer_append(&translation->entries, &entry, sizeof entry);
    }
    return count == 0 && text == end;
}

bool translation_open(Translation *translation, Buffer catalog)
{
    *translation = (Translation){catalog};
    if (!list_entries(translation)) {
        translation_free(translation);
        return false;
    }
    Buffer *entries = &translation->entries;
    qsort(entries->data, entries->size / sizeof(Entry), sizeof(Entry), compare_entries);
    return true;
}

void translation_free(Translation *translation)
{
    in_use = in_use == translation ? NULL : in_use;
    buffer_free(&translation->catalog);
    buffer_free(&translation->entries);
}

void translation_use(const Translation *translation)
{
    in_use = translation && translation->entries.size > 0 ? translation : NULL;
}

/* Keys are shorter than codes, to be quick to download. The catalogue's multiplier is one under
 * which they all differ. */
static const char *find_text(MessageCode code)
{
    uint32_t key =
        (code + (code >> 8 * KEY_BYTES) * in_use->catalog.data[PLURAL_COUNTS]) & 0xffffff;
    const Buffer *entries = &in_use->entries;
    const Entry *entry = bsearch(&(Entry){key}, entries->data, entries->size / sizeof(Entry),
                                 sizeof(Entry), compare_entries);
    return entry ? entry->text : NULL;
}

/* A message that is no plural has only the first form. */
static const char *find_form(MessageCode code, int64_t count)
{
    uint64_t size = count < 0 ? -(uint64_t)count : (uint64_t)count;
    uint64_t index = size < PLURAL_PERIOD ? size : PLURAL_PERIOD + size % PLURAL_PERIOD;
    const char *text = find_text(code + in_use->catalog.data[index]);
    return text ? text : find_text(code);
}

const char *translate(const char *message)
{
    if (!message) {
        return NULL;
    }
    const char *text = in_use ? find_text(message_code(message)) : NULL;
    return text ? text : message_english(message);
}

const char *translate_into(char *text, size_t size, const char *message, const Argument arguments[])
{
    const char *form = in_use ? find_form(message_code(message), arguments_count(arguments)) : NULL;
    if (!form) {
        return message_fill(text, size, message, arguments);
    }

    char cause[TRANSLATION_SIZE];
    Argument translated[MAX_ARGUMENTS + 1] = {0};
    for (int i = 0; arguments[i].name; i++) {
        assert(i < MAX_ARGUMENTS);
        Argument argument = arguments[i];
        if (argument.kind == ARGUMENT_MESSAGE) {
            argument = ARG(argument.name, translate(argument.text));
        } else if (argument.kind == ARGUMENT_CAUSE) {
            argument = ARG(argument.name, translate_error(cause, argument.cause, true));
        }
        translated[i] = argument;
    }
    return message_fill(text, size, form, translated);
}

const char *translate_decimal(char text[DECIMAL_SIZE], int scaled, int places)
{
    assert(scaled >= 0 && (places == 1 || places == 2));
    int unit = places == 1 ? 10 : 100;
    char fraction[DECIMAL_SIZE];
    snprintf(fraction, sizeof fraction, "%0*d", places, scaled % unit);
    return text_say(text, DECIMAL_SIZE, NC_("decimal number", "{whole}.{fraction}"),
                    ARG("whole", scaled / unit), ARG("fraction", fraction));
}

/* Returns false if any part of it has no translation. */
static bool translate_phrase(char text[TRANSLATION_SIZE], const void *bytes, size_t size, int depth)
{
    PhraseParts parts;
    if (depth == MAX_PHRASE_DEPTH || !phrase_read(bytes, size, &parts)) {
        return false;
    }

    char texts[MAX_ARGUMENTS][TRANSLATION_SIZE];
    for (int i = 0; parts.arguments[i].name; i++) {
        Argument *argument = &parts.arguments[i];
        if (argument->kind == ARGUMENT_NUMBER) {
            continue;
        }
        if (argument->kind == ARGUMENT_TEXT) {
            text_copy_line(texts[i], TRANSLATION_SIZE, argument->text, TRANSLATION_SIZE);
        } else if (!translate_phrase(texts[i], argument->text, (size_t)argument->most_bytes,
                                     depth + 1)) {
            return false;
        }
        *argument = ARG(argument->name, texts[i]);
    }
    const char *form = find_form(parts.code, arguments_count(parts.arguments));
    return form && message_fill(text, TRANSLATION_SIZE, form, parts.arguments);
}

const char *translate_error(char text[TRANSLATION_SIZE], const Error *error, bool as_sentence)
{
    if (in_use && translate_phrase(text, error->phrase.bytes, error->phrase.size, 0)) {
        return text;
    }
    size_t length = strlen(error->text);
    bool needs_stop = as_sentence && length > 0 && !strchr(".?!", error->text[length - 1]);
    snprintf(text, TRANSLATION_SIZE, "%s%s", error->text, needs_stop ? "." : "");
    if (as_sentence) {
        text[0] = (char)toupper((unsigned char)text[0]);
    }
    return text;
}
