/* Packed levels, as a host might bring them. The caller frees each. */
#pragma once

#include "base/buffer.h"

/* A map of 4 by 2 cells with four starts. `lines` go before the drawing of its file. */
Buffer sample_map(const char *lines);

typedef struct CourseShape {
    const char *title;
    int width;
    int height;
    int orbs;   /* spread evenly */
    int noise;  /* runs of scenery, each of which takes about a byte */
    int number; /* in the campaign */
} CourseShape;

/* A platformer level: a floor, with the exit at its right end. */
Buffer sample_course(CourseShape shape);
/* One at the online limits of tiles and entities, and within a few bytes of that of size. */
Buffer sample_largest_course(const char *title);
