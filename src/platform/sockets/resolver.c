#include "platform/sockets/resolver.h"

#include "base/memory.h"
#include "net/address.h"

#include <netdb.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

struct Lookup {
    atomic_int holders; /* the thread and the caller; the last to let go frees it */
    atomic_bool done;
    char host[ADDRESS_SIZE];
    Resolved resolved;
};

static bool resolve(Lookup *lookup, int flags)
{
    Resolved *resolved = &lookup->resolved;
    struct addrinfo *list = NULL;
    int failure =
        getaddrinfo(lookup->host, NULL,
                    &(struct addrinfo){.ai_flags = flags, .ai_socktype = SOCK_STREAM}, &list);
    if (failure != 0) {
        return error_set(&resolved->error, "its name cannot be looked up (%s)",
                         gai_strerror(failure));
    }

    for (const struct addrinfo *entry = list; entry && resolved->count < MAX_RESOLVED;
         entry = entry->ai_next) {
        char *text = resolved->addresses[resolved->count];
        resolved->count += getnameinfo(entry->ai_addr, entry->ai_addrlen, text, INET6_ADDRSTRLEN,
                                       NULL, 0, NI_NUMERICHOST) == 0;
    }
    freeaddrinfo(list);
    return true;
}

static void *look_up(void *argument)
{
    Lookup *lookup = argument;
    resolve(lookup, 0);
    lookup->done = true;
    lookup_abandon(lookup);
    return NULL;
}

Lookup *lookup_start(const char *host)
{
    Lookup *lookup = memory_zeroed(sizeof *lookup);
    snprintf(lookup->host, sizeof lookup->host, "%s", host);
    lookup->holders = 2;

    /* A numeric address needs no thread. */
    pthread_t thread;
    if (!resolve(lookup, AI_NUMERICHOST) && pthread_create(&thread, NULL, look_up, lookup) == 0) {
        pthread_detach(thread);
    } else {
        lookup->holders = 1;
        lookup->done = true;
    }
    return lookup;
}

bool lookup_result(Lookup *lookup, Resolved *resolved)
{
    bool done = lookup->done;
    if (done) {
        *resolved = lookup->resolved;
    }
    return done;
}

void lookup_abandon(Lookup *lookup)
{
    if (lookup && atomic_fetch_sub(&lookup->holders, 1) == 1) {
        free(lookup);
    }
}
