#include "seal/code.h"

#include "seal/box.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

#define PURPOSE VERBATIM("bankshot code")

enum {
    GROUP_DIGITS = 4,
    LINK_DIGITS = 12,
    RECOVERY_DIGITS = 28,
    FIRST_NON_ASCII = 0x80,
};

/* Crockford's base 32: five bits a digit, and no letters that pass for 0 or 1. */
static const char DIGITS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

_Static_assert(ACCOUNT_CODE_SIZE == RECOVERY_DIGITS + RECOVERY_DIGITS / GROUP_DIGITS,
               "each group is followed by a dash or the final zero");

void code_create(CodeKind kind, char code[ACCOUNT_CODE_SIZE])
{
    assert(kind == CODE_LINK || kind == CODE_RECOVERY);
    uint8_t random[RECOVERY_DIGITS];
    box_random(random, sizeof random);

    int count = kind == CODE_LINK ? LINK_DIGITS : RECOVERY_DIGITS;
    for (int i = 0; i < count; i++) {
        if (i > 0 && i % GROUP_DIGITS == 0) {
            *code++ = '-';
        }
        *code++ = DIGITS[random[i] % (sizeof DIGITS - 1)];
    }
    *code = '\0';
    box_erase(random, sizeof random);
}

/* Chat programs and editors turn dashes and spaces into others, from outside ASCII. */
static bool is_separator(unsigned char character)
{
    return character == '-' || character >= FIRST_NON_ASCII || isspace(character);
}

static char as_digit(unsigned char character)
{
    char capital = (char)toupper(character);
    if (capital == 'O') {
        return '0';
    }
    if (capital == 'I' || capital == 'L') {
        return '1';
    }
    return capital;
}

static bool read_digits(const char *code, uint8_t digits[RECOVERY_DIGITS], int *count, Error *error)
{
    *count = 0;
    for (const unsigned char *at = (const unsigned char *)code; *at != '\0'; at++) {
        if (is_separator(*at)) {
            continue;
        }
        if (!strchr(DIGITS, as_digit(*at))) {
            return error_say(error, "a code has only digits and letters, and never a U");
        }
        if (*count < RECOVERY_DIGITS) {
            digits[*count] = (uint8_t)as_digit(*at);
        }
        ++*count;
    }
    return *count == LINK_DIGITS || *count == RECOVERY_DIGITS ||
           error_say(
               error,
               NP_("that code has {count} letter or digit, but a link code has {link} and a recovery code {recovery}",
                   "that code has {count} letters and digits, but a link code has {link} and a recovery code {recovery}"),
               ARG("count", *count), ARG("link", LINK_DIGITS), ARG("recovery", RECOVERY_DIGITS));
}

bool code_key_pair(const char *code, const PublicKey *server, KeyPair *pair, Error *error)
{
    enum {
        SERVER_AT = sizeof PURPOSE - 1,
        DIGITS_AT = SERVER_AT + KEY_SIZE
    };
    uint8_t seed[DIGITS_AT + RECOVERY_DIGITS] = PURPOSE;
    memcpy(seed + SERVER_AT, server->bytes, KEY_SIZE);

    int count = 0;
    const char *linked = code_in_link(code);
    bool valid = read_digits(linked ? linked : code, seed + DIGITS_AT, &count, error);
    if (valid) {
        uint8_t hash[BOX_HASH_SIZE];
        box_hash(hash, seed, DIGITS_AT + (size_t)count);
        memcpy(pair->secret.bytes, hash, KEY_SIZE);
        box_public_key(&pair->public, &pair->secret);
        box_erase(hash, sizeof hash);
    }
    box_erase(seed, sizeof seed);
    return valid;
}
