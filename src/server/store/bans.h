/* An operator's ban on an account or an address. */
#pragma once

#include "server/store/jobs.h"

enum {
    BANNED_NETWORK_SIZE = 16,
    BAN_REASON_CHARACTERS = 100,
    BAN_REASON_SIZE = 4 * BAN_REASON_CHARACTERS + 1,
};

typedef struct BanTerms {
    char reason[BAN_REASON_SIZE]; /* may be empty */
    int64_t seconds_left;         /* 0 if it has no end */
} BanTerms;

/* An account, or if `name` is empty a network, which is the first address in it. */
typedef struct BanTarget {
    char name[TYPED_NAME_SIZE];
    uint8_t network[BANNED_NETWORK_SIZE];
} BanTarget;

typedef struct StoredBan {
    BanTarget target;
    BanTerms terms;
} StoredBan;

typedef struct DurationText {
    char text[32];
} DurationText;

/* Such as "3 days": rounded up, in the largest unit that it has about two of. */
DurationText ban_time_left(int64_t seconds);

typedef enum Banned {
    BANNED_ACCOUNT,
    BANNED_ADDRESS,
} Banned;

/* Tells a player of the ban, for how much longer it lasts, and why. */
void ban_explain(Banned who, const BanTerms *terms, Error *text);
