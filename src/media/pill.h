/* A line of text on a plate of its own, so that it can be read over a game. */
#pragma once

#include "media/label.h"

/* The style's greatest width includes the plate. */
void draw_pill(Canvas *canvas, Point centre, LabelStyle style, Color plate, const char *text);

/* Of its plate. */
Point pill_size(const Canvas *canvas, LabelStyle style, const char *text);
