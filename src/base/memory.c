#include "base/memory.h"

#include <stdlib.h>

static void *or_abort(void *block)
{
    if (!block) {
        abort();
    }
    return block;
}

void *memory_zeroed(size_t size)
{
    return or_abort(calloc(1, size > 0 ? size : 1));
}

void *memory_resize(void *block, size_t size)
{
    return or_abort(realloc(block, size > 0 ? size : 1));
}
