/* Undo and redo for one design. A step costs about as much memory as the strips that it changed
 * take in a saved level, and there is no limit to their number. Zeroed, an UndoHistory is empty. It
 * owns its steps until history_free. */
#pragma once

#include "design/design.h"

typedef struct UndoHistory {
    Buffer steps;
    int done; /* the rest can be redone */
} UndoHistory;

void history_free(UndoHistory *history);

/* Commits the design's changes as one step. Returns false if there were none. */
bool history_commit(UndoHistory *history, Design *design);

bool history_can_undo(const UndoHistory *history);
bool history_can_redo(const UndoHistory *history);

/* Both drop any change that is not committed, and return the cells that the step had changed. */
Region history_undo(UndoHistory *history, Design *design);
Region history_redo(UndoHistory *history, Design *design);
