#include "game/platformer/scanner.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const uint8_t BYTE_ORDER_MARK[] = {0xef, 0xbb, 0xbf};

enum {
    QUOTED_BYTES = 24,
    DECIMAL_ONE = 10000
};

Scanner scanner_open(SourceFile file)
{
    Span text = file.text;
    bool marked = text.size >= sizeof BYTE_ORDER_MARK &&
                  memcmp(text.data, BYTE_ORDER_MARK, sizeof BYTE_ORDER_MARK) == 0;
    /* Only a file with no line feed at all ends its lines with carriage returns. */
    bool has_line_feed = text.size > 0 && memchr(text.data, '\n', text.size);
    return (Scanner){file, marked ? sizeof BYTE_ORDER_MARK : 0, 1, has_line_feed ? '\n' : '\r'};
}

static bool is_space(uint8_t byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

Span scanner_word(Scanner *scanner)
{
    Span text = scanner->file.text;
    size_t at = scanner->position;
    while (at < text.size && is_space(text.data[at]) &&
           text.data[at] != (uint8_t)scanner->line_end) {
        at++;
    }

    size_t start = at;
    while (at < text.size && !is_space(text.data[at]) && text.data[at] != '#') {
        at++;
    }
    scanner->position = at;
    return at > start ? (Span){text.data + start, at - start} : (Span){0};
}

/* Skips the rest of the line. Returns false, and stays on it, if it is the last. */
static bool next_line(Scanner *scanner)
{
    Span text = scanner->file.text;
    while (scanner->position < text.size &&
           text.data[scanner->position++] != (uint8_t)scanner->line_end) {
    }
    bool more = scanner->position < text.size;
    scanner->line += more;
    return more;
}

Span scanner_any_word(Scanner *scanner)
{
    Span word = scanner_word(scanner);
    while (word.size == 0 && next_line(scanner)) {
        word = scanner_word(scanner);
    }
    return word;
}

bool scanner_fail(const Scanner *scanner, Error *error, const char *format, ...)
{
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    return error_set(error, "%.240s:%d: %s", scanner->file.name, scanner->line, cause.text);
}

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
    for (int worth = DECIMAL_ONE; *at < word.size && is_digit(word.data[*at]); ++*at) {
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
    int64_t size = read_digits(word, &at) * DECIMAL_ONE;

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
