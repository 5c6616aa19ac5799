#include "views/common/duration.h"

#include "base/translation.h"

#include <stdio.h>

void duration_format(int64_t ticks, char text[DURATION_SIZE])
{
    long long seconds = ticks / TICKS_PER_SECOND;
    snprintf(text, DURATION_SIZE, "%lld:%02lld", seconds / 60, seconds % 60);
}

void duration_format_exactly(int ticks, char text[DURATION_SIZE])
{
    char whole[DURATION_SIZE];
    duration_format(ticks, whole);
    char fraction[DURATION_SIZE];
    snprintf(fraction, sizeof fraction, "%02d", ticks % TICKS_PER_SECOND);
    text_say(text, DURATION_SIZE, NC_("decimal number", "{whole}.{fraction}"), ARG("whole", whole),
             ARG("fraction", fraction));
}
