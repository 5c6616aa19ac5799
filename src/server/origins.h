/* What each network address has been up to, so that one cannot crowd out the rest.
 * An IPv6 address counts together with its whole /64. Times are in milliseconds. */
#pragma once

#include "base/common.h"

enum {
    IP_SIZE = 16,
    IP_TEXT_SIZE = 46,
    ORIGIN_BUCKETS = 1024
};

/* An IPv4 address is in its IPv6-mapped form. */
typedef struct Ip {
    uint8_t bytes[IP_SIZE];
} Ip;

bool ip_parse(const char *text, Ip *ip);
void ip_format(Ip ip, char text[IP_TEXT_SIZE]);

/* Allows a burst of `count`, and then that many in every `period`. Zeroed, the burst is unused. */
typedef struct Allowance {
    int64_t full_at; /* in microseconds */
} Allowance;

bool allowance_take(Allowance *allowance, int count, int64_t period, int64_t now);
void allowance_give_back(Allowance *allowance, int count, int64_t period);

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
