/* A room's match, from its first tick to its last. */
#pragma once

#include "server/rooms/state.h"

/* The room must have no match. It fails if too few seats are taken, if a level is on its way, or if
 * the host's address may not add that much to the server's load. In a quick match, bots first fill
 * the open seats. */
bool room_match_start(Room *room, RoomContext *context, Error *error);

/* Plays one tick and sends what is due, or ends the match if it is over. */
void room_match_tick(Room *room, RoomContext *context);

/* Ends the match where it stands. A round that is under way counts for nobody. */
void room_match_end(Room *room, RoomContext *context, MatchEnding ending);

/* The two ends of a match's time on this server, with its cost. `payer` is an address's load. */
void room_match_run(Room *room, RoomContext *context, MatchLoad *payer);
void room_match_halt(Room *room, RoomContext *context);
/* Frees the latest match, if the room has kept one. */
void room_match_forget(Room *room);

/* Of all the room's matches. */
static inline int room_match_rounds(const Room *room)
{
    return room->earlier_rounds + (room->has_match ? room->referee.match.standings.rounds : 0);
}
