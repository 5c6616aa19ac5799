/* The few helpers that every layer uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Has the compiler check a function's format string and the arguments that follow it. */
#define PRINTF_LIKE(position) __attribute__((format(printf, (position), (position) + 1)))

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_min(int_max(value, low), high);
}

static inline int int_sign(int64_t value)
{
    return (value > 0) - (value < 0);
}

/* The remainder that is never negative, for stepping around a ring in either direction. */
static inline int int_wrap(int value, int count)
{
    int remainder = value % count;
    return remainder < 0 ? remainder + count : remainder;
}
