/* A mutation for our binary formats, which are mostly ints of seven bits a byte. Changing bytes at
 * random seldom alters an int's length and keeps the rest in step, and never finds a limit. */
#pragma once

#include "base/random.h"

/* Gives one int another value, and returns the new size. */
size_t ints_mutate(uint8_t *data, size_t size, size_t capacity, Random *random);
