#include "game/platformer/level_source.h"

#include <stdarg.h>
#include <stdio.h>

void level_source_warn(const LevelSource *source, SourceFile file, int line, const char *format,
                       ...)
{
    if (!source->warn) {
        return;
    }

    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);

    Error warning;
    error_set(&warning, VERBATIM("warning: %s"), cause.text);
    scanner_locate(&(Scanner){file, .line = line}, &warning);
    source->warn(source->context, &warning);
}
