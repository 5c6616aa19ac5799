/* What `serve --limit` can set. A server's values are the Rules of this rulebook. */
#pragma once

#include "game/options.h"

typedef enum Limit {
    LIMIT_CLIENTS,
    LIMIT_BOTS,
    LIMIT_LEVELS,
    LIMIT_CONNECTIONS, /* from here on, for each address */
    LIMIT_ROOMS,
    LIMIT_JOINS,
    LIMIT_ACCOUNTS,
    LIMIT_SHARE,
    LIMIT_COUNT,
} Limit;

extern const Rulebook LIMITS;
