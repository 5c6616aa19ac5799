#include "design/history.h"

#include "design/commits.h"

#include <assert.h>

typedef struct UndoStep {
    Buffer other; /* the parts that it changed, as they are on its other side */
    Region cells;
} UndoStep;

static UndoStep *step_at(UndoHistory *history, int index)
{
    return (UndoStep *)history->steps.data + index;
}

static void drop_steps_from(UndoHistory *history, int first)
{
    for (int i = first; i < BUFFER_COUNT(&history->steps, UndoStep); i++) {
        buffer_free(&step_at(history, i)->other);
    }
    history->steps.size = (size_t)first * sizeof(UndoStep);
}

void history_free(UndoHistory *history)
{
    drop_steps_from(history, 0);
    buffer_free(&history->steps);
    history->done = 0;
}

bool history_commit(UndoHistory *history, Design *design)
{
    UndoStep step = {.cells = design->touched};
    if (!design_commit(design, &step.other)) {
        return false;
    }
    drop_steps_from(history, history->done++);
    buffer_append(&history->steps, &step, sizeof step);
    return true;
}

bool history_can_undo(const UndoHistory *history)
{
    return history->done > 0;
}

bool history_can_redo(const UndoHistory *history)
{
    return history->done < BUFFER_COUNT(&history->steps, UndoStep);
}

static Region cross(UndoStep *step, Design *design)
{
    design_revert(design);
    design_restore(design, buffer_span(&step->other));
    step->other.size = 0;
    design_commit(design, &step->other);
    return step->cells;
}

Region history_undo(UndoHistory *history, Design *design)
{
    assert(history_can_undo(history));
    return cross(step_at(history, --history->done), design);
}

Region history_redo(UndoHistory *history, Design *design)
{
    assert(history_can_redo(history));
    return cross(step_at(history, history->done++), design);
}
