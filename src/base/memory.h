/* Allocation that cannot fail. Every size is bounded by a limit checked where the input enters,
 * so running out means that the machine has, and the program stops. Release with free(). */
#pragma once

#include <stddef.h>

void *memory_zeroed(size_t size);
void *memory_resize(void *block, size_t size);
