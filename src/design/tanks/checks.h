/* What the editor says of a tank map: its faults, what may not be meant, and what is in order. */
#pragma once

#include "design/kit.h"

/* The findings of one revision. */
typedef struct MapChecker {
    bool has_checked;
    int revision;
    Findings findings; /* with no route */
} MapChecker;

/* A whole check fits in one call. */
void map_check(void *self, const Design *design, Findings *findings);
