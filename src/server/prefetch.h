/* Starts to load memory that is about to be read. Under load, rooms and clients leave the caches
 * between ticks, and waiting for them one by one takes longer than the tick itself. */
#pragma once

#include "base/common.h"

enum {
    CACHE_LINE = 64,
    /* A Peer and a Connection each keep what a datagram needs within this many of their start. */
    HOT_LINES = 2,
};

static inline void prefetch(const void *start, size_t lines)
{
    for (size_t line = 0; line < lines; line++) {
        __builtin_prefetch((const uint8_t *)start + line * CACHE_LINE);
    }
}
