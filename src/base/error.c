#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool error_append(Error *error, const char *format, ...)
{
    size_t used = strlen(error->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text + used, sizeof error->text - used, format, arguments);
    va_end(arguments);
    return false;
}

bool error_wrap(Error *error, const char *format, ...)
{
    Error cause = *error;
    va_list arguments;
    va_start(arguments, format);
    /* Half the room at most, so that a long path cannot crowd out the cause. */
    vsnprintf(error->text, sizeof error->text / 2, format, arguments);
    va_end(arguments);
    return error_append(error, ": %s", cause.text);
}

void error_list(Error *error, int index, const char *item)
{
    error_append(error, "%s%s", index > 0 ? ", " : "", item);
}
