/* Why a server could not be reached, in the same words on every platform. Most are a cause and
 * then, after a semicolon, what to do. */
#pragma once

#include "net/refusal.h"

#define FAILURE_CLOSED connect_failure(E_("the connection closed"), NULL)
#define FAILURE_NOT_ACCEPTED                              \
    connect_failure(E_("nothing accepts the connection"), \
                    E_("check the address and the port, and that the server is running"))
#define FAILURE_NO_ANSWER                             \
    connect_failure(E_("the server does not answer"), \
                    E_("it may be frozen or out of reach, so try again later, or tell its host"))
#define FAILURE_STALLED                                                          \
    connect_failure(E_("the server accepts the connection but does not answer"), \
                    E_("it may be frozen or overloaded, so try again later, or tell its host"))

/* Both are messages. The advice may be NULL. */
Error connect_failure(const char *cause, const char *advice);
void connect_failure_advise(Error *cause, const char *advice);

/* For an HTTP status that came in place of a WebSocket. */
Error connect_failure_from_status(int status);

/* The failure without its advice, for a client that is trying again by itself. */
Error connect_failure_cause(const Error *failure);
