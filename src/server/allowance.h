/* A limit on how often something may happen. Times are in milliseconds. */
#pragma once

#include "base/common.h"

enum {
    SECOND = 1000,
    MINUTE = 60 * SECOND,
    HOUR = 60 * MINUTE
};

/* Allows a burst of `count`, and then that many in every `period`. Zeroed, the burst is unused. */
typedef struct Allowance {
    int64_t full_at; /* in microseconds */
} Allowance;

bool allowance_take(Allowance *allowance, int count, int64_t period, int64_t now);
void allowance_give_back(Allowance *allowance, int count, int64_t period);
bool allowance_is_whole(Allowance allowance, int64_t now);
