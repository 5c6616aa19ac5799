/* How much of the server each network address is using, so that one cannot crowd out the rest.
 * An IPv6 address counts together with its whole /64. Times are in milliseconds. */
#pragma once

#include "server/lobby/ip.h"
#include "server/rooms/load.h"
#include "server/rooms/rate_limit.h"

enum {
    ADDRESS_BUCKETS = 1024
};

typedef struct AddressUsage {
    struct AddressUsage *next;
    Ip network;
    int references;
    int connections;
    int rooms;
    MatchLoad load; /* of the running matches that its hosts have started */
    LevelUsage levels;
    RateLimit logins;
    RateLimit joins;
    RateLimit accounts;
    RateLimit wrong_guesses; /* of a code or the password */
} AddressUsage;

/* Zeroed, it is empty. It owns its entries until address_table_clear. */
typedef struct AddressTable {
    uint64_t salt; /* so that nobody can choose addresses that collide */
    AddressUsage *buckets[ADDRESS_BUCKETS];
} AddressTable;

/* Finds or makes the address's entry, which stays valid until it is released. */
AddressUsage *address_table_acquire(AddressTable *table, Ip ip);
void address_usage_release(AddressUsage *usage);

/* Frees the entries that have no references and whose rate limits have refilled. */
void address_table_sweep(AddressTable *table, int64_t now);
/* Every entry must have been released. */
void address_table_clear(AddressTable *table);
