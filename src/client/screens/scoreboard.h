/* The row of cards under a game: each seat's name, status and score. */
#pragma once

#include "client/app.h"

enum {
    SCOREBOARD_HEIGHT = 70
};

void scoreboard_draw(Client *client, Rect row);
