/* Seeded random numbers that are the same on every machine. Not for secrets. */
#pragma once

#include "base/common.h"

typedef struct Random {
    uint64_t key;
    uint64_t counter;
} Random;

/* One of many independent streams that grow from a seed. */
Random random_stream(uint64_t seed, uint64_t stream);

uint64_t random_next(Random *random);
/* 0 to bound - 1. */
int random_below(Random *random, int bound);
/* Both ends included. */
int random_between(Random *random, int low, int high);
bool random_chance(Random *random, int per_cent);
void random_shuffle(Random *random, int *items, int count);
