/* The values of HTTP headers: reading those of a request, and the content security policy.
 * A header that is absent is an empty string. */
#pragma once

#include "server/lobby/ip.h"

enum {
    MAX_HEADER_LENGTH = 32 * 1024,
    /* Any one header fits, once the request has passed http_check_size. */
    HEADER_SIZE = MAX_HEADER_LENGTH + 1
};

/* Where a page may open a WebSocket. */
typedef enum SocketPolicy {
    SOCKETS_TO_SELF,
    SOCKETS_ANYWHERE /* as it may be sent on to any node of a fleet */
} SocketPolicy;

bool header_accepts_encoding(const char *accept_encoding, const char *encoding);

/* Compares weakly, since a proxy that compresses marks our tags as weak. */
bool header_lists_tag(const char *if_none_match, const char *tag);

/* Reads the last entry of X-Forwarded-For, which is the only one that the proxy vouches for. The
 * address may have a port, a zone, and brackets or quotes around it. */
bool header_last_forwarded(const char *forwarded_for, Ip *ip);

const char *header_policy(SocketPolicy sockets);
