#include "game/platformer/word.h"

#include "game/platformer/measures.h"

#include <stdio.h>

enum {
    QUOTED_BYTES = 24
};

bool word_is(Span word, const char *text)
{
    size_t same = 0;
    while (same < word.size && text[same] != '\0') {
        uint8_t byte = word.data[same];
        if ((byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte) != text[same]) {
            return false;
        }
        same++;
    }
    return same == word.size && text[same] == '\0';
}

static bool is_digit(uint8_t byte)
{
    return byte >= '0' && byte <= '9';
}

/* Reads the digits from `*at` on, and moves past them. */
static int64_t read_digits(Span word, size_t *at)
{
    int64_t value = 0;
    for (; *at < word.size && is_digit(word.data[*at]); ++*at) {
        value = value < WORD_HUGE ? value * 10 + (word.data[*at] - '0') : value;
    }
    return value < WORD_HUGE ? value : WORD_HUGE;
}

bool word_to_count(Span word, int *value)
{
    size_t at = 0;
    *value = (int)read_digits(word, &at);
    return at > 0 && at == word.size;
}

/* The digits after a point, rounded. */
static int read_fraction(Span word, size_t *at)
{
    int tenfold = 0;
    for (int worth = TILE; *at < word.size && is_digit(word.data[*at]); ++*at) {
        tenfold += worth * (word.data[*at] - '0');
        worth /= 10;
    }
    return (tenfold + 5) / 10;
}

bool word_to_decimal(Span word, int *value)
{
    bool negative = word.size > 0 && word.data[0] == '-';
    size_t signs = negative || (word.size > 0 && word.data[0] == '+');
    size_t at = signs;
    int64_t size = read_digits(word, &at) * TILE;

    size_t points = at < word.size && word.data[at] == '.';
    at += points;
    size += read_fraction(word, &at);

    *value = (int)(size < WORD_HUGE ? size : WORD_HUGE) * (negative ? -1 : 1);
    return at == word.size && word.size > signs + points;
}

Quote word_quote(Span word)
{
    Quote quote = {""};
    size_t used = 0;
    for (size_t i = 0; i < word.size && i < QUOTED_BYTES; i++) {
        bool plain = word.data[i] > ' ' && word.data[i] <= '~';
        used += (size_t)snprintf(quote.text + used, sizeof quote.text - used,
                                 plain ? "%c" : "\\x%02x", word.data[i]);
    }
    snprintf(quote.text + used, sizeof quote.text - used, "%s",
             word.size > QUOTED_BYTES ? "..." : "");
    return quote;
}
