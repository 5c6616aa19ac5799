#include "game/platformer/scanner.h"

#include <string.h>

/* In UTF-8. They come with text that is copied from a page, typed through an input method, or
 * joined from several files, and an editor shows them as a space or not at all. */
static const char *const WIDE_SPACES[] = {
    "\xc2\xa0",     /* no-break space */
    "\xe2\x80\x8b", /* zero-width space */
    "\xe2\x80\xaf", /* narrow no-break space */
    "\xe3\x80\x80", /* ideographic space */
    "\xef\xbb\xbf", /* byte-order mark */
};

Scanner scanner_open(SourceFile file)
{
    /* Only a file with no line feed at all ends its lines with carriage returns. */
    bool has_line_feed = file.text.size > 0 && memchr(file.text.data, '\n', file.text.size);
    return (Scanner){file, .line = 1, .line_end = has_line_feed ? '\n' : '\r'};
}

static size_t wide_space_size(Span text, size_t at)
{
    for (int i = 0; i < COUNT_OF(WIDE_SPACES); i++) {
        size_t size = strlen(WIDE_SPACES[i]);
        if (size <= text.size - at && memcmp(text.data + at, WIDE_SPACES[i], size) == 0) {
            return size;
        }
    }
    return 0;
}

/* In bytes; 0 if what is there is not white space. */
static inline size_t space_size(Span text, size_t at)
{
    uint8_t byte = text.data[at];
    return byte > '~' ? wide_space_size(text, at) : byte == ' ' || (byte >= '\t' && byte <= '\r');
}

Span scanner_word(Scanner *scanner)
{
    Span text = scanner->file.text;
    size_t at = scanner->position;
    while (at < text.size && space_size(text, at) > 0 &&
           text.data[at] != (uint8_t)scanner->line_end) {
        at += space_size(text, at);
    }

    size_t start = at;
    while (at < text.size && space_size(text, at) == 0 && text.data[at] != '#') {
        at++;
    }
    scanner->position = at;
    return at > start ? (Span){text.data + start, at - start} : (Span){0};
}

Span scanner_rest(Scanner *scanner)
{
    Span text = scanner->file.text;
    size_t at = scanner->position;
    size_t start = text.size;
    size_t end = 0;
    while (at < text.size && text.data[at] != (uint8_t)scanner->line_end) {
        size_t space = space_size(text, at);
        if (space == 0) {
            start = at < start ? at : start;
            end = at + 1;
        }
        at += space > 0 ? space : 1;
    }
    scanner->position = at;
    return end > start ? (Span){text.data + start, end - start} : (Span){0};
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

bool scanner_locate(const Scanner *scanner, Error *error)
{
    return error_wrap(error, "%.240s:%d", scanner->file.name, scanner->line);
}
