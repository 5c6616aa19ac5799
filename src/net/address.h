/* Where a server is, and perhaps which room on it. */
#pragma once

#include "net/rooms.h"

enum {
    ADDRESS_CHARACTERS = 120,
    ADDRESS_SIZE = 160
};

typedef struct Address {
    bool secure;
    char host[ADDRESS_SIZE]; /* without brackets */
    int port;
    char prefix[ADDRESS_SIZE]; /* the path that a proxy serves it under; empty or "/name" */
    char code[CODE_SIZE];      /* empty for the lobby */
} Address;

/* Reads HOST[:PORT], or http[s]://HOST[:PORT][/PREFIX][/r/CODE]. */
bool address_parse(const char *text, Address *address, Error *error);

/* As in "http://[::1]:7777/r/CODE". With an empty code, it names the server alone. */
void address_link(const Address *address, const char *code, char link[ADDRESS_SIZE]);

/* As in "[::1]:7777". */
void address_authority(const Address *address, char authority[ADDRESS_SIZE]);
