#include "bot/thoughts.h"

void thoughts_begin(Thoughts *thoughts, ThoughtKind kind, Vec from)
{
    thoughts->full = thoughts->count == MAX_THOUGHTS;
    if (!thoughts->full) {
        thoughts->items[thoughts->count++] = (Thought){kind, 1, {from}};
    }
}

static bool continues_straight(const Thought *thought, Vec to)
{
    if (thought->count < 2) {
        return false;
    }
    Vec last = thought->points[thought->count - 1];
    Vec along = vec_subtract(last, thought->points[thought->count - 2]);
    Vec onward = vec_subtract(to, last);
    return vec_cross(along, onward) == 0 && vec_dot(along, onward) >= 0;
}

void thoughts_extend(Thoughts *thoughts, Vec to)
{
    if (thoughts->full) {
        return;
    }
    Thought *thought = &thoughts->items[thoughts->count - 1];
    thought->count -= continues_straight(thought, to);
    if (thought->count < MAX_THOUGHT_POINTS) {
        thought->points[thought->count++] = to;
    }
}
