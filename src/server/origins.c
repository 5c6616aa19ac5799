#include "server/origins.h"

#include "base/hash.h"
#include "base/memory.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

static const uint8_t MAPPED_PREFIX[12] = {[10] = 0xff, [11] = 0xff};

static bool is_ipv4(Ip ip)
{
    return memcmp(ip.bytes, MAPPED_PREFIX, sizeof MAPPED_PREFIX) == 0;
}

bool ip_parse(const char *text, Ip *ip)
{
    memcpy(ip->bytes, MAPPED_PREFIX, sizeof MAPPED_PREFIX);
    return inet_pton(AF_INET, text, ip->bytes + sizeof MAPPED_PREFIX) == 1 ||
           inet_pton(AF_INET6, text, ip->bytes) == 1;
}

void ip_format(Ip ip, char text[IP_TEXT_SIZE])
{
    if (is_ipv4(ip)) {
        inet_ntop(AF_INET, ip.bytes + sizeof MAPPED_PREFIX, text, IP_TEXT_SIZE);
    } else {
        inet_ntop(AF_INET6, ip.bytes, text, IP_TEXT_SIZE);
    }
}

bool allowance_take(Allowance *allowance, int count, int64_t period, int64_t now)
{
    if (count == 0) {
        return false;
    }

    int64_t micro_now = now * 1000;
    int64_t full_at =
        (allowance->full_at > micro_now ? allowance->full_at : micro_now) + period * 1000 / count;
    if (full_at > micro_now + period * 1000) {
        return false;
    }
    allowance->full_at = full_at;
    return true;
}

Origin *origins_hold(Origins *origins, Ip ip)
{
    if (!is_ipv4(ip)) {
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
    return origin->holders == 0 && origin->logins.full_at / 1000 <= now &&
           origin->joins.full_at / 1000 <= now && origin->accounts.full_at / 1000 <= now;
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

void allowance_give_back(Allowance *allowance, int count, int64_t period)
{
    allowance->full_at -= period * 1000 / count;
}
