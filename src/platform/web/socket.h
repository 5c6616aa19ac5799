/* A wire over the page's WebSocket. It has no fast lane. */
#pragma once

#include "net/wire.h"

/* Starts zeroed, and must outlive its wire. */
typedef struct Socket {
    char server[ADDRESS_SIZE]; /* its link, under which its tokens are stored */
    Buffer message;
} Socket;

Wire socket_wire(Socket *socket);

/* Whether this tab has been a guest there, and so may have a seat to go back to. */
bool socket_has_been_guest(const Address *server);
