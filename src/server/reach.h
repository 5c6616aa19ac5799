/* How far an address carries: to this machine, to its network, or to anyone. */
#pragma once

#include "net/invitation.h"
#include "server/ip.h"

Reach ip_reach(Ip ip);

/* A name is judged by its ending, and never looked up. */
Reach address_reach(const Address *address);
