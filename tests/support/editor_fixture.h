/* The client with a level open in its editor. Places are in cells. */
#pragma once

#include "screens/editor/editor.h"
#include "support/app_fixture.h"

/* Takes over the design, and shows it. */
Editor *app_edit(AppFixture *app, Design design);
Editor *app_edit_blank(AppFixture *app, const Game *game);

/* Where a place in the level is on the screen. */
Point app_level_pixel(const AppFixture *app, double x, double y);

/* Presses, moves and lets go, all within one frame, and lets the client react. */
void app_drag(AppFixture *app, PointerButton button, Point from, Point to);
void app_drag_finger(AppFixture *app, Point from, Point to);
