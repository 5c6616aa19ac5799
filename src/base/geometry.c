#include "base/geometry.h"

/* A part of a move. */
typedef struct Stretch {
    Fraction start;
    Fraction end;
} Stretch;

/* Narrows the stretch to where one coordinate lies between `low` and `high`.
 * Returns false when nothing is left. */
static inline bool stretch_clip(Stretch *stretch, Fixed from, Fixed move, Fixed low, Fixed high)
{
    if (move == 0) {
        return from > low && from < high;
    }

    Fraction enter = {move > 0 ? low - from : from - high, fixed_abs(move)};
    Fraction leave = {move > 0 ? high - from : from - low, fixed_abs(move)};
    if (fraction_less(stretch->start, enter)) {
        stretch->start = enter;
    }
    if (fraction_less(leave, stretch->end)) {
        stretch->end = leave;
    }
    return fraction_less(stretch->start, stretch->end);
}

bool box_entry(Box box, Vec from, Vec move, Fraction *when)
{
    Stretch inside = {.start = {0, 1}, .end = {1, 1}};
    if (!stretch_clip(&inside, from.x, move.x, box.min.x, box.max.x) ||
        !stretch_clip(&inside, from.y, move.y, box.min.y, box.max.y)) {
        return false;
    }
    *when = inside.start;
    return true;
}
