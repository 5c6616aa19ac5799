#include "server/io/page.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void page_print(Page *page, const char *format, ...)
{
    char line[2 * sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    buffer_append(&page->body, line, strlen(line));
}

Page page_of_text(PageStatus status, const char *text)
{
    Page page = {status, "text/plain; charset=utf-8"};
    page_print(&page, "%s\n", text);
    return page;
}
