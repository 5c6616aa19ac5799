#include "cli/progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#define FULL_BAR "##############################"
#define ERASE_LINE "\r\033[K"

enum {
    BAR_WIDTH = sizeof FULL_BAR - 1,
    CAPTION_SIZE = 80
};

void progress_show(Progress *progress, int done, int total, const char *format, ...)
{
    if (!isatty(STDERR_FILENO)) {
        return;
    }

    char caption[CAPTION_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(caption, sizeof caption, format, arguments);
    va_end(arguments);

    fprintf(stderr, "\r[%-*.*s] %s", BAR_WIDTH, done * BAR_WIDTH / total, FULL_BAR, caption);
    progress->shown = true;
}

void progress_erase(const Progress *progress)
{
    if (progress->shown) {
        fputs(ERASE_LINE, stderr);
    }
}
