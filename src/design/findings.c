#include "design/findings.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void findings_free(Findings *findings)
{
    buffer_free(&findings->route);
    *findings = (Findings){0};
}

void findings_add(Findings *findings, Severity severity, Vec cell, const char *format, ...)
{
    int place = findings->count;
    while (place > 0 && findings->items[place - 1].severity > severity) {
        place--;
    }
    if (place == MAX_FINDINGS) {
        return;
    }

    Finding *finding = &findings->items[place];
    findings->count = int_min(findings->count + 1, MAX_FINDINGS);
    memmove(finding + 1, finding, (size_t)(findings->count - 1 - place) * sizeof *finding);
    *finding = (Finding){severity, cell};

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding->text, sizeof finding->text, format, arguments);
    va_end(arguments);
}
