/* The part of a ServerConnection that fetches its room's levels, and sends a host's own. */
#pragma once

#include "net/connection.h"

/* A level of the room's playlist. It is empty if there is no such level, and until all of it has
 * come. It is borrowed until the next poll or offer. */
Span connection_level_at(const ServerConnection *connection, int position);
/* How much of that level has come. */
int connection_level_percent(const ServerConnection *connection, int position);

/* The one that is being played or is next, which is fetched without being asked for. */
static inline Span connection_level(const ServerConnection *connection)
{
    return connection_level_at(connection, connection->room.playlist.position);
}

/* Whether the latest match is on a level that a host has brought. */
static inline bool connection_match_has_own_level(const ServerConnection *connection)
{
    return connection->levels.of_match != NO_LEVEL;
}

/* Fetches the others too, until the playlist changes. Calling it again does no harm. */
void connection_fetch_playlist(ServerConnection *connection);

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
