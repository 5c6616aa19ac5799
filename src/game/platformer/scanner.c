#include "game/platformer/scanner.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const uint8_t BYTE_ORDER_MARK[] = {0xef, 0xbb, 0xbf};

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
