#include "server/ip.h"

#include <arpa/inet.h>
#include <string.h>

static const uint8_t MAPPED_PREFIX[12] = {[10] = 0xff, [11] = 0xff};

bool ip_is_v4(Ip ip)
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
    if (ip_is_v4(ip)) {
        inet_ntop(AF_INET, ip.bytes + sizeof MAPPED_PREFIX, text, IP_TEXT_SIZE);
    } else {
        inet_ntop(AF_INET6, ip.bytes, text, IP_TEXT_SIZE);
    }
}
