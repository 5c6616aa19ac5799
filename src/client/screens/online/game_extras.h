/* What the play screen shows only online. */
#pragma once

#include "client/app.h"

/* The room, its spectators and the ping, against the right of the area. */
void game_extras_status(Client *client, Rect area);

/* Recent chat and the line being typed, in the bottom left corner of the game. */
void game_extras_chat(Client *client, Rect area);
