/* The seats of a room, and what the player may do to each. */
#pragma once

#include "client/app.h"

/* Whether this client may change the bots and the rules now. */
static inline bool room_may_arrange(const Remote *remote)
{
    return remote_is_host(remote) && remote->room.phase != ROOM_PLAYING;
}

/* Leaves in `column` the room that it did not need, which is at least `spare`. */
void room_seats_frame(Client *client, Rect *column, float spare);
