/* Hands each frame's outline to the page, which mirrors it as elements for screen readers. Zeroed,
 * a Mirror is ready. It lasts as long as the page. */
#pragma once

#include "base/hash.h"
#include "ui/outline.h"

typedef struct Mirror {
    Outline outline;
    Hash shown;
    bool waited; /* in the last frame */
    bool keys_drove;
    float seconds_shown;
} Mirror;

/* Call after each frame. It calls the page only with what has changed. */
void mirror_update(Mirror *mirror, float seconds);
