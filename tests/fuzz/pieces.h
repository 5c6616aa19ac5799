/* An input made of several pieces. A mark parts them, not a length, so that a mutation which
 * inserts or deletes bytes spoils only the piece that it falls in. */
#pragma once

#include "base/buffer.h"

/* Takes the next piece off the front of `rest`, which it borrows from. */
Span piece_take(Span *rest);
/* Ends the piece that has been written to `out`. */
void piece_end(Buffer *out);

/* Takes one byte off the front; 0 if there is none. */
uint8_t span_take_byte(Span *span);

/* A block of exactly that size, so that reading past it is caught. The caller frees it. */
uint8_t *span_copy(Span span);
/* The caller frees it. */
char *span_to_text(Span span);

void buffer_add_text(Buffer *out, const char *text);
