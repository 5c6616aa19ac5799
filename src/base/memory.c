#include "base/memory.h"

#include "base/message.h"

#include <stdio.h>
#include <stdlib.h>

/* Other threads may hold locks, so no exit handler runs. */
void memory_exhausted(void)
{
    fputs(VERBATIM(
              "bankshot: out of memory; close other programs, or raise this one's memory limit\n"),
          stderr);
    _Exit(EXIT_FAILURE);
}

static void *or_exit(void *block)
{
    if (!block) {
        memory_exhausted();
    }
    return block;
}

static size_t at_least_one(size_t size)
{
    return size > 0 ? size : 1;
}

void *memory_uninitialized(size_t size)
{
    return or_exit(malloc(at_least_one(size)));
}

void *memory_zeroed(size_t size)
{
    return memory_zeroed_array(1, size);
}

void *memory_zeroed_array(size_t count, size_t size)
{
    return or_exit(calloc(at_least_one(count), at_least_one(size)));
}

void *memory_resize(void *block, size_t size)
{
    return or_exit(realloc(block, at_least_one(size)));
}
