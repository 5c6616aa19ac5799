/* The browser's Math, in place of the C library's larger functions, which would have to be
 * downloaded. Only pictures and sounds use them: the rules are in fixed point. */
#include <math.h>

#define IMPORTED(name) __attribute__((import_module("Math"), import_name(#name))) browser_##name

double IMPORTED(sin)(double x);
double IMPORTED(cos)(double x);
double IMPORTED(tanh)(double x);
double IMPORTED(exp)(double x);
double IMPORTED(pow)(double x, double y);
double IMPORTED(atan2)(double y, double x);

float sinf(float x)
{
    return (float)browser_sin((double)x);
}

float cosf(float x)
{
    return (float)browser_cos((double)x);
}

float tanhf(float x)
{
    return (float)browser_tanh((double)x);
}

float expf(float x)
{
    return (float)browser_exp((double)x);
}

float powf(float x, float y)
{
    return (float)browser_pow((double)x, (double)y);
}

float atan2f(float y, float x)
{
    return (float)browser_atan2((double)y, (double)x);
}
