/* Where a view's own coordinates lie on the screen. */
#pragma once

#include "client/views/view.h"

typedef struct Framing {
    Point corner;
    float scale;
    bool turned;
} Framing;

/* Centres something of that size, as large as fits with a margin around it. */
Framing view_place(ViewFrame frame, Point size, float margin, float max_scale);

/* Puts the canvas into the view's coordinates. Returns the transform to put back afterwards. */
Transform view_enter(Canvas *canvas, Framing place);

/* Where one of the view's directions points on the screen. */
Point view_direction(Framing place, Point direction);

Spot view_spot(Framing place, Point position, float radius);

/* How far the picture is thrown that long after a blow. */
Point view_shake(float seconds, float distance);
