#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_set_message(Error *error, const char *message, const Argument arguments[])
{
    Error said = {0};
    message_fill(said.text, sizeof said.text, message, arguments);
    phrase_write(&said.phrase, message, arguments);
    *error = said;
    return false;
}

bool error_set(Error *error, const char *format, ...)
{
    error->phrase.size = 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

bool error_append(Error *error, const char *format, ...)
{
    error->phrase.size = 0;
    size_t used = strlen(error->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text + used, sizeof error->text - used, format, arguments);
    va_end(arguments);
    return false;
}

bool error_wrap(Error *error, const char *format, ...)
{
    /* Half the room at most, so that a long path cannot crowd out the cause. */
    char place[sizeof error->text / 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    /* TRANSLATORS: The place is a file or an address. */
    return error_say(error, "{place}: {cause}", ARG("place", place), ARG_CAUSE(error));
}

void error_list(Error *error, int index, const char *item)
{
    error_append(error, "%s%s", index > 0 ? ", " : "", item);
}
