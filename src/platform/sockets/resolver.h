/* Looks up a host's addresses on another thread, since that can take seconds. */
#pragma once

#include "base/error.h"

#include <netinet/in.h>

enum {
    MAX_RESOLVED = 4
};

typedef struct Resolved {
    int count; /* 0 on failure */
    char addresses[MAX_RESOLVED][INET6_ADDRSTRLEN];
    Error error;
} Resolved;

typedef struct Lookup Lookup;

Lookup *lookup_start(const char *host);
/* Returns false while it is still looking. */
bool lookup_result(Lookup *lookup, Resolved *resolved);
/* Never waits. It takes NULL. */
void lookup_abandon(Lookup *lookup);
