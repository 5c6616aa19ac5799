/* What each network address has been up to, so that one cannot crowd out the rest.
 * An IPv6 address counts together with its whole /64. Times are in milliseconds. */
#pragma once

#include "server/allowance.h"
#include "server/ip.h"

enum {
    ORIGIN_BUCKETS = 1024
};

typedef struct Origin {
    struct Origin *next;
    Ip network;
    int holders; /* whatever points to it */
    int connections;
    int rooms;
    Allowance logins;
    Allowance joins;
    Allowance accounts;
} Origin;

/* Zeroed, it is empty. It owns its origins until origins_clear. */
typedef struct Origins {
    uint64_t salt; /* so that nobody can choose addresses that collide */
    Origin *buckets[ORIGIN_BUCKETS];
} Origins;

/* Finds or makes the origin, and counts the caller among its holders. */
Origin *origins_hold(Origins *origins, Ip ip);

/* Forgets those that nothing holds and that have their whole allowances back. */
void origins_sweep(Origins *origins, int64_t now);
void origins_clear(Origins *origins);
