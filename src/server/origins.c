#include "server/origins.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

Origin *origins_hold(Origins *origins, Ip ip)
{
    if (!ip_is_v4(ip)) {
        memset(ip.bytes + IP_SIZE / 2, 0, IP_SIZE / 2);
    }

    Origin **place =
        &origins->buckets[hash_add_bytes(origins->salt, ip.bytes, IP_SIZE) % ORIGIN_BUCKETS];
    while (*place && memcmp(&(*place)->network, &ip, sizeof ip) != 0) {
        place = &(*place)->next;
    }
    if (!*place) {
        *place = memory_zeroed(sizeof **place);
        (*place)->network = ip;
    }
    (*place)->holders++;
    return *place;
}

static bool is_spent(const Origin *origin, int64_t now)
{
    return origin->holders == 0 && allowance_is_whole(origin->logins, now) &&
           allowance_is_whole(origin->joins, now) && allowance_is_whole(origin->accounts, now);
}

void origins_sweep(Origins *origins, int64_t now)
{
    for (int bucket = 0; bucket < ORIGIN_BUCKETS; bucket++) {
        for (Origin **place = &origins->buckets[bucket]; *place;) {
            Origin *origin = *place;
            if (is_spent(origin, now)) {
                *place = origin->next;
                free(origin);
            } else {
                place = &origin->next;
            }
        }
    }
}

void origins_clear(Origins *origins)
{
    origins_sweep(origins, INT64_MAX);
}
