/* A network address of either family. */
#pragma once

#include "base/common.h"

enum {
    IP_SIZE = 16,
    IP_TEXT_SIZE = 46
};

/* An IPv4 address is in its IPv6-mapped form. */
typedef struct Ip {
    uint8_t bytes[IP_SIZE];
} Ip;

bool ip_is_v4(Ip ip);
bool ip_parse(const char *text, Ip *ip);
void ip_format(Ip ip, char text[IP_TEXT_SIZE]);
