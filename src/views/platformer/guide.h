/* The page that explains the things in a level, and the line that introduces each as it comes into
 * view. */
#pragma once

#include "views/view.h"

extern const Guide PLATFORMER_GUIDE;

/* Zeroed, nothing has been introduced. */
typedef struct PlatformerIntroductions {
    uint32_t told; /* a bit for each topic */
    int topic;
    int until; /* a tick of the view's clock */
} PlatformerIntroductions;

/* Call it on every tick. */
void platformer_introduce(PlatformerIntroductions *introductions, const World *world, int now);
bool platformer_introduction(const PlatformerIntroductions *introductions, int now,
                             Explanation *explanation);
