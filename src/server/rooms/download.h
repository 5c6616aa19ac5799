/* A room's levels on their way to its members. Each member asks for a batch at a time, so a slow
 * one has no more than that in its queue. */
#pragma once

#include "server/rooms/state.h"

/* A level that is not in the playlist is ignored, since that may just have been replaced. */
void download_note_wanted(Room *room, RoomContext *context, Member *member, LevelWanted wanted);

/* Sends the batches that are wanted, to players first, and takes their pieces off the allowance. */
void download_send(Room *room, RoomContext *context, int *pieces_left);
