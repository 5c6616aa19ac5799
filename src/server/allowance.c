#include "server/allowance.h"

enum {
    MICROSECONDS_PER_MILLISECOND = 1000
};

static int64_t in_microseconds(int64_t milliseconds)
{
    return milliseconds * MICROSECONDS_PER_MILLISECOND;
}

bool allowance_take(Allowance *allowance, int count, int64_t period, int64_t now)
{
    if (count == 0) {
        return false;
    }

    int64_t from = allowance_is_whole(*allowance, now) ? in_microseconds(now) : allowance->full_at;
    int64_t full_at = from + in_microseconds(period) / count;
    if (full_at > in_microseconds(now + period)) {
        return false;
    }
    allowance->full_at = full_at;
    return true;
}

void allowance_give_back(Allowance *allowance, int count, int64_t period)
{
    allowance->full_at -= in_microseconds(period) / count;
}

bool allowance_is_whole(Allowance allowance, int64_t now)
{
    /* Divided rather than multiplied, so that `now` may be the end of time. */
    return (allowance.full_at + MICROSECONDS_PER_MILLISECOND - 1) / MICROSECONDS_PER_MILLISECOND <=
           now;
}
