/* The parts of a design as bytes: its head, and each strip. Saved levels are made of these, so the
 * format only grows. Only commits.c uses it. */
#pragma once

#include "design/design.h"

void encoding_write_head(const Design *design, Buffer *out);
/* Fails on bytes that are no head, or that name an option which the game lacks. */
bool encoding_read_head(const struct DesignKit *kit, Span bytes, DesignHead *head);

/* An empty strip has no bytes. */
void encoding_write_strip(const Design *design, int index, Buffer *out);
/* Replaces a strip. The design must have its right size already. */
bool encoding_read_strip(Design *design, int index, Span bytes);
