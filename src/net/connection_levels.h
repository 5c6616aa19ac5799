/* The part of a ServerConnection that fetches its room's levels, and sends a host's own. */
#pragma once

#include "net/connection.h"

/* The room's level, which is being played or is next. It is empty if the room has no playlist, and
 * until all of it has come. It is borrowed until the next poll or offer. */
Span connection_level(const ServerConnection *connection);
/* How much of that level has come. */
int connection_level_percent(const ServerConnection *connection);

/* Copies the offer's levels, for the server to ask for. The caller then sends the offer. */
void connection_keep_offer(ServerConnection *connection, const PlaylistOffer *offer,
                           const Span levels[]);

/* For the connection itself. */

/* Empty unless all of it is here. */
Span connection_levels_find(const ServerConnection *connection, Hash hash);
void connection_levels_handle_welcome(ServerConnection *connection);
/* Call it after each view of the room. */
void connection_levels_follow_room(ServerConnection *connection);
void connection_levels_handle_wanted(ServerConnection *connection, LevelWanted wanted);
/* Returns false if the level that it completes is not the one that was named. */
bool connection_levels_handle_piece(ServerConnection *connection, LevelPiece piece,
                                    Missing *missing);
void connection_levels_forget_room(ServerConnection *connection);
void connection_levels_free(ServerConnection *connection);
