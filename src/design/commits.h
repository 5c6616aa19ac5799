/* A design remembers each of its parts as it was last committed, in bytes. So a change can be
 * dropped or undone whatever it was, and saving a level only copies. */
#pragma once

#include "base/error.h"
#include "design/design.h"

/* Returns whether anything differs from the last commit. If so, `undo` gets what design_restore
 * needs to go back to that. It may be NULL. */
bool design_commit(Design *design, Buffer *undo);
/* Drops the changes since the last commit, of which there must have been one. */
void design_revert(Design *design);
/* Takes the design back from the commit that gave `undo`, as a change that is not yet committed. */
void design_restore(Design *design, Span undo);

/* The design as it was last committed. docs/editor.md has the format. */
void design_write(const Design *design, Buffer *out);
/* The result is committed. On failure there is nothing to free. */
bool design_read(Span bytes, Design *design, Error *error);
/* The same for a design that is known to be of that kit. */
bool design_read_as(const struct DesignKit *kit, Span bytes, Design *design, Error *error);
