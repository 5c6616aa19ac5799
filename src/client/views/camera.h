/* Where a view's own coordinates lie on the screen. */
#pragma once

#include "client/views/view.h"

typedef struct Framing {
    Point corner;
    float scale;
} Framing;

/* Centres something of that size, as large as fits with a margin around it. */
Framing view_place(Rect area, Point size, float margin, float max_scale);

Spot view_spot(Framing place, Point position, float radius);

/* How far the picture is thrown that long after a blow. */
Point view_shake(float seconds, float distance);
