#include "server/io/headers.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t"
#define DIGITS "0123456789"
#define QUOTE "\""
#define WEAK_MARK "W/"

enum {
    /* An address with its brackets, zone and port. */
    ENDPOINT_SIZE = 2 * IP_TEXT_SIZE
};

/* One entry of a list with commas: a word, and any parameters up to `end`. */
typedef struct HeaderEntry {
    const char *word;
    size_t length;
    const char *end;
} HeaderEntry;

static bool next_entry(const char **list, HeaderEntry *entry)
{
    const char *word = *list + strspn(*list, "," BLANKS);
    *entry = (HeaderEntry){word, strcspn(word, ",;" BLANKS), word + strcspn(word, ",")};
    *list = entry->end;
    return *word != '\0';
}

static bool entry_is(HeaderEntry entry, const char *word)
{
    return entry.length == strlen(word) && strncasecmp(entry.word, word, entry.length) == 0;
}

/* True for a weight of 0. Looking for any other digit avoids parsing a float in some locale. */
static bool is_refused(HeaderEntry entry)
{
    const char *weight = entry.word + entry.length;
    weight += strspn(weight, ";" BLANKS);
    if (strncasecmp(weight, "q=", strlen("q=")) != 0) {
        return false;
    }
    weight += strlen("q=");
    return weight + strspn(weight, "0." BLANKS) == entry.end;
}

bool header_accepts_encoding(const char *accept_encoding, const char *encoding)
{
    bool accepts_any = false;
    for (HeaderEntry entry; next_entry(&accept_encoding, &entry);) {
        if (entry_is(entry, encoding)) {
            return !is_refused(entry);
        }
        accepts_any |= entry_is(entry, "*") && !is_refused(entry);
    }
    return accepts_any;
}

bool header_lists_tag(const char *if_none_match, const char *tag)
{
    for (HeaderEntry entry; next_entry(&if_none_match, &entry);) {
        size_t mark =
            strncmp(entry.word, WEAK_MARK, strlen(WEAK_MARK)) == 0 ? strlen(WEAK_MARK) : 0;
        if (entry_is(entry, "*") || (entry.length - mark == strlen(tag) &&
                                     memcmp(entry.word + mark, tag, strlen(tag)) == 0)) {
            return true;
        }
    }
    return false;
}

static bool is_port_suffix(const char *text)
{
    size_t digits = text[0] == ':' ? strspn(text + 1, DIGITS) : 0;
    return digits > 0 && text[1 + digits] == '\0';
}

/* A zone, as in fe80::1%eth0, means something only on the proxy's machine. */
static bool parse_without_zone(const char *text, size_t length, Ip *ip)
{
    char address[IP_TEXT_SIZE];
    const char *zone = memchr(text, '%', length);
    length = zone ? (size_t)(zone - text) : length;
    snprintf(address, sizeof address, "%.*s", (int)length, text);
    return length < sizeof address && ip_parse(address, ip);
}

/* Some proxies put a port after an IPv6 address with no brackets. It is taken for a port only if
 * it cannot be the address's last group. */
static bool parse_endpoint(const char *text, Ip *ip)
{
    if (text[0] == '[') {
        const char *end = strchr(text, ']');
        return end && (end[1] == '\0' || is_port_suffix(end + 1)) &&
               parse_without_zone(text + 1, (size_t)(end - text) - 1, ip);
    }

    const char *port = strrchr(text, ':');
    return parse_without_zone(text, strlen(text), ip) ||
           (port && is_port_suffix(port) && parse_without_zone(text, (size_t)(port - text), ip));
}

bool header_last_forwarded(const char *forwarded_for, Ip *ip)
{
    const char *comma = strrchr(forwarded_for, ',');
    const char *entry = comma ? comma + 1 : forwarded_for;
    entry += strspn(entry, QUOTE BLANKS);
    size_t length = strcspn(entry, QUOTE BLANKS);
    const char *rest = entry + length;

    char endpoint[ENDPOINT_SIZE];
    snprintf(endpoint, sizeof endpoint, "%.*s", (int)length, entry);
    return length < sizeof endpoint && rest[strspn(rest, QUOTE BLANKS)] == '\0' &&
           parse_endpoint(endpoint, ip);
}

#define POLICY(more_to_connect_to)                                                    \
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "    \
    "img-src 'self'; manifest-src 'self'; worker-src 'self'; "                        \
    "connect-src 'self'" more_to_connect_to "; base-uri 'none'; form-action 'none'; " \
    "frame-ancestors 'none'"

const char *header_policy(SocketPolicy sockets)
{
    return sockets == SOCKETS_ANYWHERE ? POLICY(" ws: wss:") : POLICY("");
}
