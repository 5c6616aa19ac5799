#include "platform/posix/console.h"

#include "base/text.h"

#include <stdio.h>

void console_report(const char *text)
{
    char line[sizeof(Error)];
    text_copy_line(line, sizeof line, text, (int)sizeof line);
    fprintf(stderr, "bankshot: %s\n", line);
}
