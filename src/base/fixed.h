/* Numbers with 16 binary places. The rules use no floating point, whose functions give different
 * bits on different machines. Everything rounds toward zero, so mirrored play stays mirrored. */
#pragma once

#include "base/common.h"

typedef int32_t Fixed;

enum {
    FIXED_ONE = 65536
};

/* A whole number of units, usable as a constant. */
#define FIXED(units) ((Fixed)(units)*FIXED_ONE)

static inline Fixed fixed_abs(Fixed value)
{
    return value < 0 ? -value : value;
}

static inline Fixed fixed_multiply(Fixed a, Fixed b)
{
    return (Fixed)((int64_t)a * b / FIXED_ONE);
}

/* value * numerator / denominator, without overflow on the way. */
static inline Fixed fixed_portion(Fixed value, Fixed numerator, Fixed denominator)
{
    return (Fixed)((int64_t)value * numerator / denominator);
}

/* For drawing and reporting only. */
static inline double fixed_to_double(Fixed value)
{
    return (double)value / FIXED_ONE;
}
