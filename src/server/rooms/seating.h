/* Who sits in each of a room's seats, and in what colour. It keeps each Member's `seats` up to
 * date. Nothing here sends a message. */
#pragma once

#include "server/rooms/state.h"

int seating_count(const Room *room, SeatKind kind);
/* By people or by bots. */
int seating_taken(const Room *room);
int seating_spectators(const Room *room);
int seating_count_owned(const Member *member);

/* Those that are open, or that bots are standing in. */
int seating_free(const Room *room);
/* NO_SEAT if the member has no such slot. */
int seating_find(const Room *room, const Member *member, int slot);
/* NO_SEAT if nobody has that colour. */
int seating_find_color(const Room *room, int color);
/* What the level and the bots in the seats would make a match cost. */
MatchLoad seating_load(const Room *room);

/* Takes or gives up seats until the member has that many, or none is free. */
void seating_set_count(Room *room, Member *member, int seats);
void seating_transfer(Room *room, Member *from, Member *to);

/* NULL opens the seat. No person may be in it. */
void seating_set_bot(Room *room, int seat, const Bot *bot);
/* Each bot becomes that game's usual one. */
void seating_replace_bots(Room *room, const Game *game);

/* Between matches, exchanges the occupants of two seats. Either may be open. */
void seating_swap(Room *room, int first, int second);
/* Moves everyone into the first `seat_count` seats. They must fit. */
void seating_compact(Room *room, int seat_count);

/* For asserts: the seats and the members agree, and each member's slots count up from 0. */
bool seating_is_consistent(const Room *room);
