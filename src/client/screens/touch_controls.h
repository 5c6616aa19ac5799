/* The picture of one person's touch controls, in their seat's colour. */
#pragma once

#include "client/draw/canvas.h"
#include "client/input/touch.h"

/* `prompting` adds the words that tell a newcomer how to steer. */
void touch_controls_draw(Canvas *canvas, const TouchPad *pad, int seat, bool prompting);
