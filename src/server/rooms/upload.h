/* A playlist on its way from a room's host. The room asks for each batch, so it sets the pace, and
 * it keeps the levels that it has until all the new ones have been accepted. */
#pragma once

#include "server/rooms/state.h"

/* The offer must be allowed. It takes the place of any upload under way. */
void upload_begin(Room *room, RoomContext *context, const PlaylistOffer *offer, int visitor,
                  LevelUsage *payer);
/* Does nothing if there is none. Follow it with room_mark_changed. */
void upload_cancel(Room *room);

/* A piece that was not asked for is ignored, since it may be of an offer that has been replaced. */
void upload_receive(Room *room, RoomContext *context, Member *sender, LevelPiece piece);

/* Gives up one whose host has gone, or has fallen silent. */
void upload_update(Room *room, RoomContext *context);
/* Asks for the next batch if that is due, and takes its pieces off the allowance. */
void upload_ask(Room *room, RoomContext *context, int *pieces_left);

int upload_percent(const Room *room);
