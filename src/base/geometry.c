#include "base/geometry.h"

/* A stretch of a move. */
typedef struct Span {
    Fraction start;
    Fraction end;
} Span;

/* Narrows the span to where one coordinate lies between `low` and `high`.
 * Returns false when nothing is left. */
static inline bool span_clip(Span *span, Fixed from, Fixed move, Fixed low, Fixed high)
{
    if (move == 0) {
        return from > low && from < high;
    }

    Fraction enter = {move > 0 ? low - from : from - high, fixed_abs(move)};
    Fraction leave = {move > 0 ? high - from : from - low, fixed_abs(move)};
    if (fraction_less(span->start, enter)) {
        span->start = enter;
    }
    if (fraction_less(leave, span->end)) {
        span->end = leave;
    }
    return fraction_less(span->start, span->end);
}

bool box_entry(Box box, Vec from, Vec move, Fraction *when)
{
    Span inside = {.start = {0, 1}, .end = {1, 1}};
    if (!span_clip(&inside, from.x, move.x, box.min.x, box.max.x) ||
        !span_clip(&inside, from.y, move.y, box.min.y, box.max.y)) {
        return false;
    }
    *when = inside.start;
    return true;
}
