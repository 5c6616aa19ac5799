/* The built-in levels. The build embeds their files from assets/levels/. */
#pragma once

#include "base/buffer.h"

enum {
    CAMPAIGN_LEVELS = 10
};

/* By number, from 1. */
extern const char *const CAMPAIGN_TITLES[CAMPAIGN_LEVELS + 1];

void campaign_pack(int number, Buffer *packed);
