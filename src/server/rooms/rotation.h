/* Which level of its playlist a room is on, and what that does to its rules and its seats. All of
 * these are for between matches. Follow each with room_mark_changed. */
#pragma once

#include "server/rooms/state.h"

/* Takes over a playlist whose levels have all been accepted, and goes to the first. NULL goes back
 * to the built-in levels. With `keeps_rules`, the first level's own rules are not applied. */
void rotation_begin(Room *room, RoomContext *context, Playlist *playlist, bool keeps_rules);

/* Goes to the next level, and after the last to the first. */
void rotation_advance(Room *room, RoomContext *context);

/* Whether those settings ask for another game, or for a built-in level that the room is not on. */
bool rotation_is_ended_by(const Room *room, const RoomSettings *settings);
/* Call it before the host's settings take effect. What they change also holds for later levels,
 * unless they end the playlist. */
void rotation_note_settings(Room *room, RoomSettings *settings);
