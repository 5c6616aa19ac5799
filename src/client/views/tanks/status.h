/* What the scoreboard shows of a tank: its weapon, what is left in that, and its shield. */
#pragma once

#include "client/draw/canvas.h"
#include "game/world.h"

void tanks_draw_status(Canvas *canvas, Rect area, const World *world, int seat);
