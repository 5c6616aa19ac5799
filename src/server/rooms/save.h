/* A room as bytes. This is stored data: docs/restarts.md gives the layout, and later releases must
 * read it. Nothing that depends on a connection or on the server's clock is kept. */
#pragma once

#include "server/rooms/room.h"

enum {
    ROOM_FORMAT_VERSION = 2
};

/* Appends it. Unless `whole`, it leaves out a long recording, and the match then has no replay for
 * those who come to it after a crash. */
void room_save(const Room *room, bool whole, Buffer *out);

/* A saved room is that state and then these bytes of its levels, which seldom change. Their key
 * changes when they do, and is never 0. */
void room_save_levels(const Room *room, Buffer *out);
Hash room_levels_key(const Room *room);

/* A room that has been read, and is not yet running. It owns both pointers. */
typedef struct SavedRoom {
    Room *room;
    int member_count;
    Member *members; /* with their names, identities and accounts */
} SavedRoom;

/* Fails, and leaves nothing to free, if the bytes are damaged or need what this release lacks. It
 * is safe on any thread. */
bool saved_room_read(SavedRoom *saved, Span bytes);
/* For one that is not going to be run. */
void saved_room_free(SavedRoom *saved);
