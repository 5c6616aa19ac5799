/* The traffic of a room's match: snapshots and ticks going out, and buttons coming in. */
#pragma once

#include "server/rooms/state.h"

/* These three need a match. A member that lacks its level gets the snapshot once it has that. */
void room_stream_send_snapshot(Room *room, RoomContext *context, Member *member);
/* Call it after each tick. Sends each member the ticks, snapshot or recording that it is due. */
void room_stream_send_due(Room *room, RoomContext *context);
/* Whether nothing would be sent after the next tick. */
bool room_stream_may_hold_next_tick(const Room *room);
/* Call it as the match ends. Nothing will repeat these ticks, so they take the reliable lane. */
void room_stream_send_last_ticks(Room *room, RoomContext *context);

/* Call it when a member has said which level it has. */
void room_stream_admit(Room *room, RoomContext *context, Member *member);

/* Call it between matches. Sends the latest one as it ended to those who have asked for that. */
void room_stream_send_missed_ending(Room *room, RoomContext *context);

/* Queues a member's button changes on its seats. Does nothing between matches. */
void room_stream_receive_input(Room *room, Member *member, const Input *input, Lane lane);
