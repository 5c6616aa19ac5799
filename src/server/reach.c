#include "server/reach.h"

#include <limits.h>
#include <string.h>

/* The bits in front of an IPv4 address in its mapped form. */
enum {
    MAPPED = 96
};

static const struct {
    const char *first;
    int bits;
    Reach reach;
} BLOCKS[] = {
    {"127.0.0.0", MAPPED + 8, REACH_MACHINE},
    {"0.0.0.0", MAPPED + 8, REACH_MACHINE},
    {"::", 127, REACH_MACHINE},
    {"10.0.0.0", MAPPED + 8, REACH_NETWORK},
    {"100.64.0.0", MAPPED + 10, REACH_NETWORK},
    {"169.254.0.0", MAPPED + 16, REACH_NETWORK},
    {"172.16.0.0", MAPPED + 12, REACH_NETWORK},
    {"192.168.0.0", MAPPED + 16, REACH_NETWORK},
    {"fc00::", 7, REACH_NETWORK},
    {"fe80::", 10, REACH_NETWORK},
};

static const struct {
    const char *name;
    Reach reach;
} DOMAINS[] = {
    {"localhost", REACH_MACHINE}, {"local", REACH_NETWORK},     {"lan", REACH_NETWORK},
    {"internal", REACH_NETWORK},  {"home.arpa", REACH_NETWORK},
};

static bool start_alike(Ip a, Ip b, int bits)
{
    int whole = bits / CHAR_BIT;
    return memcmp(a.bytes, b.bytes, (size_t)whole) == 0 &&
           (a.bytes[whole] ^ b.bytes[whole]) >> (CHAR_BIT - bits % CHAR_BIT) == 0;
}

Reach ip_reach(Ip ip)
{
    for (int i = 0; i < COUNT_OF(BLOCKS); i++) {
        Ip first;
        if (ip_parse(BLOCKS[i].first, &first) && start_alike(ip, first, BLOCKS[i].bits)) {
            return BLOCKS[i].reach;
        }
    }
    return REACH_ANYONE;
}

static bool is_within(const char *host, const char *domain)
{
    if (strlen(host) < strlen(domain)) {
        return false;
    }
    const char *ending = host + strlen(host) - strlen(domain);
    return strcmp(ending, domain) == 0 && (ending == host || ending[-1] == '.');
}

Reach address_reach(const Address *address)
{
    Ip ip;
    if (ip_parse(address->host, &ip)) {
        return ip_reach(ip);
    }
    for (int i = 0; i < COUNT_OF(DOMAINS); i++) {
        if (is_within(address->host, DOMAINS[i].name)) {
            return DOMAINS[i].reach;
        }
    }
    return strchr(address->host, '.') ? REACH_ANYONE : REACH_NETWORK;
}
