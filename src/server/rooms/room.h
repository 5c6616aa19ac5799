/* One room: its members, seats, phase, chat and match. It is a state machine. Each event is a call
 * that takes a RoomContext, and all that the room has to say is added to the context's output.
 * It knows no socket, store, lobby or other room. Times are in milliseconds.
 *
 *     waiting   a seat is open, or its player has dropped
 *     starting  every seat is taken, or it is a quick match, and the match starts in 5 s
 *     held      the host has stopped that countdown
 *     playing   until the match ends; then the seats decide the phase again
 *
 * A room can be saved as bytes, and loaded by another server; see save.h and resume.h.
 * The host may also start a match early. The requests that a member can make are in commands.h.
 * The caller owns a Room from room_create to room_destroy. */
#pragma once

#include "base/random.h"
#include "server/rooms/output.h"

/* A time that does not come. */
#define NEVER INT64_MAX

typedef struct Room Room;

/* All that a room uses from outside itself. Any number of rooms on one thread may share one. */
typedef struct RoomContext {
    int64_t now;
    Random seeds; /* for matches */
    Random round_ids;
    uint64_t person_salt; /* so that a PersonId says nothing of its login */
    Budget budget;
    RoomOutput output;
} RoomContext;

/* The settings must have a name. `first_seed` is for the first match; NULL draws one.
 * The first member to join becomes the host. */
Room *room_create(RoomContext *context, const char *code, const RoomSettings *settings,
                  const uint64_t *first_seed);
/* The room no longer waits for its seats to fill: bots stand in for the people who are missing. */
void room_make_quick(Room *room);
/* For a new room: its first member is to send these levels. The offer must be allowed. */
void room_expect_levels(Room *room, RoomContext *context, const PlaylistOffer *offer,
                        LevelUsage *payer);
/* The room must have no members. */
void room_destroy(Room *room);

/* Events. */

/* Adds a member, gives it up to `seats` seats, and sends it the room's state. The room must
 * admit it. */
void room_join(Room *room, RoomContext *context, Member *member, int seats);
/* Takes or gives up seats until the member has that many, or none is open. */
void room_set_seats(Room *room, RoomContext *context, Member *member, int seats);
/* Removes a member and tells it so. */
void room_leave(Room *room, RoomContext *context, Member *member);
/* Removes a member that is gone for good. The output does not mention it afterwards. */
void room_remove(Room *room, RoomContext *context, Member *member);
/* The member's connection has become NULL. Remove it at room_keeps_until, unless it has been
 * replaced by then. */
void room_member_dropped(Room *room, RoomContext *context, Member *member);
/* Gives one member's place, seats and host role to a newcomer. Follow it with room_send_state. */
void room_replace_member(Room *room, RoomContext *context, Member *old, Member *replacement);
/* The member's name has changed. */
void room_member_renamed(Room *room, RoomContext *context, Member *member);
/* Sends every member away with that reason, which closes the room. */
void room_close(Room *room, RoomContext *context, const Refusal *reason);
/* Closes it without a word to its members, since it goes on elsewhere. */
void room_abandon(Room *room, RoomContext *context);
/* Sends the room's view, and a snapshot if there is a match. */
void room_send_state(Room *room, RoomContext *context, Member *member);
/* A member's round trip has changed by enough to show the others. */
void room_round_trip_changed(Room *room, RoomContext *context);
/* Does whatever is due, and sends the members any changes. Call it when the room asks to be woken,
 * and about once a second besides. It may close the room. */
void room_update(Room *room, RoomContext *context);
/* Call it after each room_update. It moves batches of levels to and from the members while pieces
 * are left, and asks to be woken if more are waiting. */
void room_transfer_levels(Room *room, RoomContext *context, int *pieces_left);
/* Returns true if nothing would be sent after this tick. The room then plays it with the next one,
 * which loads its memory once for both. */
bool room_hold_tick(Room *room);
/* Plays one tick if there is a match, after any that was held. */
void room_tick(Room *room, RoomContext *context);
/* Returns true if the room's bots or level are beyond their address's share. Its tick is then to
 * wait until the other rooms have been sent theirs, and to be played by room_play_put_off_tick. */
bool room_put_off_tick(Room *room, const RoomContext *context);
/* Does nothing unless a tick has been put off. */
void room_play_put_off_tick(Room *room, RoomContext *context);

/* Queries. */

const char *room_code(const Room *room);
const RoomSettings *room_settings(const Room *room);
bool room_is_playing(const Room *room);
/* It goes up with each change to the settings, the members or the phase. */
int64_t room_revision(const Room *room);
/* Of all its matches. */
int room_rounds(const Room *room);
/* Of the match, which must be playing. */
int room_tick_number(const Room *room);
/* NULL past the last. */
Member *room_member(const Room *room, int index);
int room_seat_total(const Room *room, SeatKind kind);
int room_spectator_count(const Room *room);
RoomListing room_listing(const Room *room);
/* Those that are open, or that bots are standing in. */
int room_free_seats(const Room *room);
/* Whether it is public, unlocked, and has someone connected to play with. */
bool room_is_on_offer(const Room *room);

/* Whether the member, who wants that many seats, may come in to sit or watch. */
bool room_admits(const Room *room, const Member *member, int seats, Refusal *refusal);
/* Whether the member's place is to be kept if its connection breaks. */
bool room_waits_for(const Room *room, const Member *member);
/* For a member that has dropped. */
int64_t room_keeps_until(const Room *room, const Member *member);
