#include "net/address.h"

#include "base/text.h"
#include "net/messages.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define HOST_CHARACTERS "abcdefghijklmnopqrstuvwxyz0123456789-._"
#define IPV6_CHARACTERS "0123456789abcdef.:"

enum {
    HTTP_PORT = 80,
    HTTPS_PORT = 443,
    MAX_PORT = 65535,
    MAX_LINK_CHARACTERS = ADDRESS_CHARACTERS + sizeof ROOM_PATH - 1 + CODE_CHARACTERS,
};

static bool skip(char **text, const char *prefix)
{
    bool found = strncasecmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

static bool check_characters(const char *text, Error *error)
{
    for (const char *at = text; *at != '\0'; at++) {
        if ((unsigned char)*at <= ' ' || (unsigned char)*at >= 0x7f) {
            return error_say(error, "an address cannot have spaces or special characters in it");
        }
    }
    return true;
}

static bool parse_host(char *text, Address *address, Error *error)
{
    for (char *at = text; *at != '\0'; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    snprintf(address->host, sizeof address->host, "%s", text);

    const char *allowed = strchr(text, ':') ? IPV6_CHARACTERS : HOST_CHARACTERS;
    return (text[0] != '\0' && text[strspn(text, allowed)] == '\0') ||
           error_say(error, "an address is HOST[:PORT] or http[s]://HOST[:PORT]/r/CODE");
}

static bool parse_authority(char *text, Address *address, Error *error)
{
    /* Several colons outside brackets can only be an IPv6 address with no port. */
    char *bracket = text[0] == '[' ? strchr(text, ']') : NULL;
    char *colon = strchr(bracket ? bracket : text, ':');
    int64_t port = address->port;
    if (colon && !strchr(colon + 1, ':')) {
        *colon = '\0';
        /* A bad port is quoted in the error, which may end up in a server's log. */
        if (!check_characters(colon + 1, error)) {
            return false;
        }
        if (!text_to_integer("port", colon + 1, 1, MAX_PORT, &port, error)) {
            return error_say(error,
                             "the port must be a whole number from 1 to {high}, not \"{text}\"",
                             ARG("high", MAX_PORT), ARG_CUT("text", colon + 1, 40));
        }
    }
    if (bracket && bracket[1] == '\0') {
        *bracket = '\0';
        text++;
    }

    address->port = (int)port;
    return parse_host(text, address, error);
}

static bool parse_path(char *path, Address *address, Error *error)
{
    char *room = strstr(path, ROOM_PATH);
    size_t end = strlen(path);
    while (end > 0 && path[end - 1] == '/') {
        path[--end] = '\0';
    }
    if (room) {
        if (!room_code_parse_link(room[2] == '\0' ? "" : room + strlen(ROOM_PATH), address->code,
                                  error)) {
            return false;
        }
        *room = '\0';
    }

    snprintf(address->prefix, sizeof address->prefix, "%s", path);
    return check_characters(path, error);
}

static bool too_long(Error *error)
{
    return error_say(error,
                     NP_("an address may have at most {count} character",
                         "an address may have at most {count} characters"),
                     ARG("count", ADDRESS_CHARACTERS));
}

/* The limit is on the link that we write, so that every such link can be read again. */
static bool check_length(const Address *address, Error *error)
{
    char link[ADDRESS_SIZE];
    address_link(address, "", link);
    return strlen(link) <= ADDRESS_CHARACTERS || too_long(error);
}

static bool parse_exactly(const char *text, Address *address, Error *error)
{
    if (strlen(text) > MAX_LINK_CHARACTERS) {
        return too_long(error);
    }

    char copy[ADDRESS_SIZE];
    char *rest = copy;
    snprintf(copy, sizeof copy, "%.*s", (int)strcspn(text, "?#"), text);
    *address = (Address){.secure = skip(&rest, "https://"), .port = STANDARD_PORT};
    if (address->secure || skip(&rest, "http://")) {
        address->port = address->secure ? HTTPS_PORT : HTTP_PORT;
    }
    if (strstr(rest, "://")) {
        return error_say(error, "an address starts with http:// or https://, or with its host");
    }

    char *path = rest + strcspn(rest, "/");
    bool valid = parse_path(path, address, error);
    *path = '\0';
    return valid && parse_authority(rest, address, error) && check_length(address, error);
}

/* A square bracket is part of the address only around an IPv6 host, which has no slash. */
static bool is_opening_mark(const char *text)
{
    const char *end = text + strcspn(text, "]/");
    return text[0] == '[' ? *end == '/' : text[0] != '\0' && strchr(" (<\"'", text[0]);
}

static bool is_closing_mark(const char *text, size_t index)
{
    return text[index] == ']' ? !memchr(text, '[', index)
                              : strchr(" .,;!)>\"'", text[index]) != NULL;
}

bool address_parse(const char *text, Address *address, Error *error)
{
    while (is_opening_mark(text)) {
        text++;
    }
    size_t length = strlen(text);
    while (length > 0 && is_closing_mark(text, length - 1)) {
        length--;
    }
    if (length > MAX_LINK_CHARACTERS) {
        return too_long(error);
    }

    char bare[ADDRESS_SIZE];
    snprintf(bare, sizeof bare, "%.*s", (int)length, text);
    return parse_exactly(bare, address, error);
}

/* A browser would send any other path in a different spelling. */
static bool is_plain_path(const char *path)
{
    for (const char *at = path; *at != '\0'; at++) {
        if (!isalnum((unsigned char)*at) && !strchr("/-._~", *at)) {
            return false;
        }
    }
    return !strstr(path, "//") && !strstr(path, "/.");
}

bool address_parse_site(const char *text, Address *address, Error *error)
{
    if (!strstr(text, "://")) {
        /* TRANSLATORS: "It", here and in the next few, is an address. */
        return error_say(error, "it must start with http:// or https://");
    }
    if (strpbrk(text, "?#")) {
        return error_say(error, "it cannot have a query or a fragment");
    }
    if (!parse_exactly(text, address, error)) {
        return false;
    }

    const char *last_part = strrchr(address->prefix, '/');
    if (address->code[0] != '\0' || (last_part && strcmp(last_part, "/r") == 0)) {
        return error_say(error, "it must name the server, without a room's {path}",
                         ARG("path", ROOM_PATH));
    }
    return is_plain_path(address->prefix) ||
           error_say(error, "its path may have only letters, digits and - . _ ~ between slashes, "
                            "and no dot after one");
}

bool address_parse_node(const char *text, const Address *given, Address *node, Error *error)
{
    Address origin = *given;
    char link[2 * ADDRESS_SIZE] = "";
    origin.prefix[0] = '\0';
    if (text[0] == '/') {
        address_link(&origin, "", link);
    }
    snprintf(link + strlen(link), ADDRESS_SIZE, "%s", text);
    return address_parse_site(link, node, error) &&
           (node->secure || !given->secure || error_say(error, "it leads from https to http"));
}

void address_authority(const Address *address, char authority[ADDRESS_SIZE])
{
    bool bracketed = strchr(address->host, ':') != NULL;
    int used = snprintf(authority, ADDRESS_SIZE, bracketed ? "[%s]" : "%s", address->host);
    if (address->port != (address->secure ? HTTPS_PORT : HTTP_PORT)) {
        snprintf(authority + used, ADDRESS_SIZE - (size_t)used, ":%d", address->port);
    }
}

void address_link(const Address *address, const char *code, char link[ADDRESS_SIZE])
{
    char authority[ADDRESS_SIZE];
    address_authority(address, authority);
    snprintf(link, ADDRESS_SIZE, "%s://%s%s%s%s", address->secure ? "https" : "http", authority,
             address->prefix, code[0] != '\0' ? ROOM_PATH : "", code);
}
