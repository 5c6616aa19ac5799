/* A 64-bit hash for noticing accidents: a diverged simulation, a damaged file. It is no defence
 * against a forger. Stored replays depend on it, so it never changes. */
#pragma once

#include "base/common.h"

typedef uint64_t Hash;

#define HASH_START UINT64_C(0x62616e6b73686f74)

/* Folds one value into a hash. Every bit of either changes half the bits of the result. */
static inline Hash hash_add(Hash hash, uint64_t value)
{
    /* The finalizer of SplitMix64, by Steele, Lea and Flood. */
    uint64_t bits = (hash ^ value) + UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline Hash hash_add_int(Hash hash, int32_t value)
{
    return hash_add(hash, (uint32_t)value);
}

static inline Hash hash_add_ints(Hash hash, const int values[], int count)
{
    for (int i = 0; i < count; i++) {
        hash = hash_add_int(hash, values[i]);
    }
    return hash;
}

static inline Hash hash_add_bytes(Hash hash, const void *data, size_t size)
{
    const uint8_t *bytes = data;
    for (size_t i = 0; i < size; i++) {
        hash = hash_add(hash, bytes[i]);
    }
    return hash;
}
