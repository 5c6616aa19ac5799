/* The part of a room's screen that says how others get in. */
#pragma once

#include "client/app.h"

/* Zeroed when the screen opens. */
typedef struct InvitePanel {
    float copied_until;
} InvitePanel;

/* Returns the room that is left inside the panel. */
Rect invite_panel(Client *client, InvitePanel *panel, Rect rect);
