#include "server/lobby/address_usage.h"

#include "base/hash.h"
#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

AddressUsage *address_table_acquire(AddressTable *table, Ip ip)
{
    if (!ip_is_v4(ip)) {
        memset(ip.bytes + IP_SIZE / 2, 0, IP_SIZE / 2);
    }

    AddressUsage **place =
        &table->buckets[hash_add_bytes(table->salt, ip.bytes, IP_SIZE) % ADDRESS_BUCKETS];
    while (*place && memcmp(&(*place)->network, &ip, sizeof ip) != 0) {
        place = &(*place)->next;
    }
    if (!*place) {
        *place = memory_zeroed(sizeof **place);
        (*place)->network = ip;
    }
    (*place)->references++;
    return *place;
}

void address_usage_release(AddressUsage *usage)
{
    assert(usage->references > 0);
    usage->references--;
}

static bool is_unused(const AddressUsage *usage, int64_t now)
{
    return usage->references == 0 && usage->load.usual_cost == 0 && usage->levels.memory == 0 &&
           rate_limit_is_unused(usage->levels.batches, now) &&
           rate_limit_is_unused(usage->logins, now) && rate_limit_is_unused(usage->joins, now) &&
           rate_limit_is_unused(usage->accounts, now) &&
           rate_limit_is_unused(usage->wrong_guesses, now);
}

void address_table_sweep(AddressTable *table, int64_t now)
{
    for (int bucket = 0; bucket < ADDRESS_BUCKETS; bucket++) {
        for (AddressUsage **place = &table->buckets[bucket]; *place;) {
            AddressUsage *usage = *place;
            if (is_unused(usage, now)) {
                *place = usage->next;
                free(usage);
            } else {
                place = &usage->next;
            }
        }
    }
}

void address_table_clear(AddressTable *table)
{
    address_table_sweep(table, INT64_MAX);
}
