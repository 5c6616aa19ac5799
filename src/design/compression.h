/* Compresses the short runs of numbers that packed levels are made of, where a general method has
 * too little to learn from. Links hold its output, so it never changes. docs/my-levels.md describes
 * it. Both directions take time in proportion to the plain size. */
#pragma once

#include "base/buffer.h"

void compression_encode(Span plain, Buffer *out);
/* Appends `size` bytes. Any input gives some, and zeros at its end may be left out. */
void compression_decode(Span compressed, size_t size, Buffer *out);
