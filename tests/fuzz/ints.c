#include "fuzz/ints.h"

#include "match/config.h"
#include "net/ticks.h"

#include <string.h>

enum {
    MORE_BIT = 0x80
};

static const int32_t LIMITS[] = {
    0,         MAX_SEATS,       MAX_TALLY,     MAX_CLOCK_OFFSET, MAX_ROUNDS, MAX_ROUND_TICKS,
    MAX_SCORE, MAX_MATCH_TICKS, INT32_MAX / 2, INT32_MAX,        INT32_MIN,
};

static int32_t other_value(int32_t value, Random *random)
{
    int scale = 1 << random_below(random, 30);
    switch (random_below(random, 4)) {
    case 0:
        return (int32_t)((int64_t)LIMITS[random_below(random, COUNT_OF(LIMITS))] -
                         random_below(random, 2));
    case 1:
        return random_between(random, -2, 16);
    case 2:
        return (int32_t)((int64_t)value + random_between(random, -scale, scale));
    default:
        return (int32_t)((int64_t)value * random_between(random, 1, 8) / 4);
    }
}

size_t ints_mutate(uint8_t *data, size_t size, size_t capacity, Random *random)
{
    /* Names come first in a message, and the numbers that are played with come last. */
    size_t start = size - 1 - (size_t)random_below(random, 1 + random_below(random, (int)size));
    while (start > 0 && data[start - 1] & MORE_BIT) {
        start--;
    }

    Reader in = reader_over(data + start, size - start);
    Buffer written = {0};
    buffer_put_int(&written, other_value(reader_int(&in, INT32_MIN, INT32_MAX), random));
    size_t rest = reader_remaining(&in);
    if (start + written.size + rest <= capacity) {
        memmove(data + start + written.size, data + size - rest, rest);
        memcpy(data + start, written.data, written.size);
        size = start + written.size + rest;
    }
    buffer_free(&written);
    return size;
}
