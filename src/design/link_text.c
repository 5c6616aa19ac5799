#include "design/link_text.h"

#include "base/hash.h"
#include "base/reader.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

enum {
    BASE = sizeof DIGITS - 1,
    LINK_VERSION = 1,

    /* Every version starts with these three: its number, how many digits there are in all, and a
     * check of both. */
    VERSION_DIGITS = 1,
    LENGTH_DIGITS = 3,
    CHECK_DIGITS = 2,
    HEAD_DIGITS = VERSION_DIGITS + LENGTH_DIGITS + CHECK_DIGITS,
    /* Then come groups of eight bytes, and a checksum of all that is before it. */
    GROUP_BYTES = 8,
    GROUP_DIGITS = 11,
    CHECKSUM_DIGITS = 6,
};

/* The least significant digit comes first, and those that do not fit are dropped. */
static void spell(uint64_t number, size_t count, uint8_t digits[])
{
    for (size_t i = 0; i < count; i++, number /= BASE) {
        digits[i] = (uint8_t)DIGITS[number % BASE];
    }
}

static uint64_t number_of(const uint8_t digits[], size_t count)
{
    assert(digits);
    uint64_t number = 0;
    while (count > 0) {
        number = number * BASE + (uint64_t)(strchr(DIGITS, digits[--count]) - DIGITS);
    }
    return number;
}

static void put_number(Buffer *text, uint64_t number, size_t count)
{
    spell(number, count, buffer_extend(text, count));
}

static void put_checksum(Buffer *text, size_t start, size_t count)
{
    put_number(text, hash_add_bytes(HASH_START, text->data + start, text->size - start), count);
}

static bool ends_in_checksum(const Buffer *digits, size_t count)
{
    uint8_t expected[CHECKSUM_DIGITS];
    size_t covered = digits->size - count;
    spell(hash_add_bytes(HASH_START, digits->data, covered), count, expected);
    return memcmp(expected, digits->data + covered, count) == 0;
}

bool link_text_write(Span bytes, Buffer *text)
{
    size_t groups = (bytes.size + GROUP_BYTES - 1) / GROUP_BYTES;
    size_t length = HEAD_DIGITS + groups * GROUP_DIGITS + CHECKSUM_DIGITS;
    if (length > MAX_LINK_DIGITS) {
        return false;
    }

    buffer_append_text(text, LINK_MARKER);
    size_t start = text->size;
    put_number(text, LINK_VERSION, VERSION_DIGITS);
    put_number(text, length, LENGTH_DIGITS);
    put_checksum(text, start, CHECK_DIGITS);
    for (Reader in = reader_over(bytes.data, bytes.size); reader_remaining(&in) > 0;) {
        put_number(text, reader_u64(&in), GROUP_DIGITS);
    }
    put_checksum(text, start, CHECKSUM_DIGITS);
    return true;
}

typedef struct LinkScanner {
    const char *rest;
    bool has_skipped; /* so what it has read may be other words, after a link that was cut */
} LinkScanner;

/* Returns 0 at the end of the text, which may come in the middle of an escape. */
static int take_decoded(LinkScanner *scanner)
{
    int byte = (unsigned char)*scanner->rest;
    scanner->rest += byte != 0;
    const char *rest = scanner->rest;
    while (byte == '%' && isxdigit((unsigned char)rest[0]) && isxdigit((unsigned char)rest[1])) {
        byte = (int)strtol((char[]){rest[0], rest[1], '\0'}, NULL, 16);
        rest += 2;
    }
    scanner->rest = rest;
    return byte;
}

/* Skips what breaks and quotes lines, and what escapes Markdown. */
static int take_character(LinkScanner *scanner)
{
    int byte = take_decoded(scanner);
    while (isspace(byte) || byte == '>' || byte == '\\' || byte > INT8_MAX) {
        scanner->has_skipped = true;
        byte = take_decoded(scanner);
    }
    return byte;
}

static bool find_marker(LinkScanner *scanner)
{
    for (size_t matched = 0; LINK_MARKER[matched] != '\0';) {
        int byte = tolower(take_character(scanner));
        if (byte == 0) {
            return false;
        }
        matched = byte == LINK_MARKER[matched] ? matched + 1 : byte == LINK_MARKER[0];
    }
    scanner->has_skipped = false;
    return true;
}

bool link_text_has_marker(const char *text)
{
    return find_marker(&(LinkScanner){text});
}

static bool take_digits(LinkScanner *scanner, size_t total, size_t checksum_digits, Buffer *digits,
                        Error *error)
{
    while (digits->size < total) {
        int byte = take_character(scanner);
        if (!isalnum(byte)) {
            bool goes_on = !scanner->has_skipped && isalnum((unsigned char)*scanner->rest);
            return error_say(error, goes_on ? LINK_DAMAGED : LINK_CUT_SHORT);
        }
        buffer_put_u8(digits, (uint8_t)byte);
    }
    return ends_in_checksum(digits, checksum_digits) ||
           error_say(error, scanner->has_skipped ? LINK_CUT_SHORT : LINK_DAMAGED);
}

static bool read_digits(LinkScanner *scanner, Buffer *digits, Error *error)
{
    if (!take_digits(scanner, HEAD_DIGITS, CHECK_DIGITS, digits, error)) {
        return false;
    }
    if (number_of(digits->data, VERSION_DIGITS) > LINK_VERSION) {
        return error_say(error, LINK_TOO_NEW);
    }

    size_t length = (size_t)number_of(digits->data + VERSION_DIGITS, LENGTH_DIGITS);
    if (length < HEAD_DIGITS + CHECKSUM_DIGITS || length > MAX_LINK_DIGITS) {
        return error_say(error, LINK_DAMAGED);
    }
    return take_digits(scanner, length, CHECKSUM_DIGITS, digits, error);
}

bool link_text_read(const char *text, Buffer *bytes, Error *error)
{
    LinkScanner scanner = {text};
    if (!find_marker(&scanner)) {
        return error_say(error, "the link is cut short, or is not the link of a level");
    }

    Buffer digits = {0};
    bool whole = read_digits(&scanner, &digits, error);
    for (size_t at = HEAD_DIGITS; whole && at + GROUP_DIGITS + CHECKSUM_DIGITS <= digits.size;
         at += GROUP_DIGITS) {
        buffer_put_u64(bytes, number_of(digits.data + at, GROUP_DIGITS));
    }
    buffer_free(&digits);
    return whole;
}
