#include "server/rooms/seating.h"

#include "bot/registry.h"

#include <assert.h>

int seating_count(const Room *room, SeatKind kind)
{
    int count = 0;
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        count += room->seats[seat].kind == kind;
    }
    return count;
}

int seating_taken(const Room *room)
{
    return room->settings.seat_count - seating_count(room, SEAT_OPEN);
}

int seating_spectators(const Room *room)
{
    int count = room->member_count;
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        count -= room->seats[seat].owner && room->seats[seat].slot == 0;
    }
    return count;
}

int seating_count_owned(const Member *member)
{
    return __builtin_popcount(member->seats);
}

static SeatSet seats_owned_by(const Room *room, const Member *member)
{
    SeatSet owned = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        owned |= room->seats[seat].owner == member ? seat_bit(seat) : 0;
    }
    return owned;
}

int seating_free(const Room *room)
{
    int count = 0;
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        count += room->seats[seat].kind == SEAT_OPEN || room->seats[seat].stand_in;
    }
    return count;
}

int seating_find(const Room *room, const Member *member, int slot)
{
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        if (room->seats[seat].owner == member && room->seats[seat].slot == slot) {
            return seat;
        }
    }
    return NO_SEAT;
}

int seating_find_color(const Room *room, int color)
{
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        if (room->seats[seat].kind != SEAT_OPEN && room->seats[seat].color == color) {
            return seat;
        }
    }
    return NO_SEAT;
}

MatchLoad seating_load(const Room *room)
{
    const Bot *bots[MAX_SEATS];
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        bots[seat] = room->seats[seat].bot;
    }
    return load_of_match(&room->settings, bots, room_level_costs(room));
}

/* That colour if nobody has it, or else the next that is free. Some seat must be open. */
static int free_color(const Room *room, int color)
{
    while (seating_find_color(room, color) != NO_SEAT) {
        color = (color + 1) % SEAT_COLOR_COUNT;
    }
    return color;
}

/* The first that is open, unless this person has left one in the match under way. A stand-in's is
 * the last resort. */
static int choose_seat(const Room *room, const Member *member, int slot)
{
    int best = NO_SEAT;
    int best_rank = 0;
    for (int seat = 0; seat < room->settings.seat_count; seat++) {
        const Holder *holder = &room->holders[seat];
        bool own = room->playing && holder->visitor == member->stay.visitor && holder->slot == slot;
        int rank = room->seats[seat].kind == SEAT_OPEN ? 2 + own : room->seats[seat].stand_in;
        if (rank > best_rank) {
            best = seat;
            best_rank = rank;
        }
    }
    return best;
}

static void take_seat(Room *room, int seat, Member *member, int slot)
{
    room->seats[seat] = (Seat){SEAT_OPEN};
    int favourite = member->favourite_color - 1;
    bool available = slot == 0 && favourite >= 0 && seating_find_color(room, favourite) == NO_SEAT;
    int color = available ? favourite : free_color(room, seat);
    room->seats[seat] = (Seat){SEAT_PERSON, .owner = member, .slot = slot, .color = color};
}

void seating_set_count(Room *room, Member *member, int seats)
{
    assert(seats >= 0);
    int owned = seating_count_owned(member);
    for (int slot = seats; slot < owned; slot++) {
        room->seats[seating_find(room, member, slot)] = (Seat){SEAT_OPEN};
    }
    for (int slot = owned; slot < seats && seating_free(room) > 0; slot++) {
        take_seat(room, choose_seat(room, member, slot), member, slot);
    }

    member->seats = seats_owned_by(room, member);
    if (member->seats == 0) {
        member->stay.voted = false;
        member->stay.idle_rounds = 0;
    }
}

void seating_transfer(Room *room, Member *from, Member *to)
{
    assert(to->seats == 0);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (room->seats[seat].owner == from) {
            room->seats[seat].owner = to;
        }
    }
    to->seats = from->seats;
    from->seats = 0;
}

void seating_set_bot(Room *room, int seat, const Bot *bot)
{
    Seat *place = &room->seats[seat];
    assert(seat >= 0 && seat < MAX_SEATS && place->kind != SEAT_PERSON);
    int color = place->kind == SEAT_BOT ? place->color : free_color(room, seat);
    *place = (Seat){bot ? SEAT_BOT : SEAT_OPEN, .bot = bot, .color = color};
}

void seating_replace_bots(Room *room, const Game *game)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (room->seats[seat].bot) {
            room->seats[seat].bot = roster_of(game)->usual;
            room->seats[seat].in_match = false;
            room->seats[seat].bot_wins = 0;
        }
    }
}

void seating_swap(Room *room, int first, int second)
{
    assert(!room->playing);
    Seat moved = room->seats[first];
    room->seats[first] = room->seats[second];
    room->seats[second] = moved;

    Member *owners[] = {room->seats[first].owner, moved.owner};
    for (int i = 0; i < COUNT_OF(owners); i++) {
        if (owners[i]) {
            owners[i]->seats = seats_owned_by(room, owners[i]);
        }
    }
}

void seating_compact(Room *room, int seat_count)
{
    assert(seating_taken(room) <= seat_count);
    for (int from = seat_count, to = 0; from < MAX_SEATS; from++) {
        if (room->seats[from].kind == SEAT_OPEN) {
            continue;
        }
        while (room->seats[to].kind != SEAT_OPEN) {
            to++;
        }
        seating_swap(room, from, to);
    }
}

static bool seat_is_consistent(const Room *room, int index)
{
    const Seat *seat = &room->seats[index];
    return (seat->kind == SEAT_PERSON) == (seat->owner != NULL) &&
           (seat->kind == SEAT_BOT) == (seat->bot != NULL) &&
           (seat->kind == SEAT_OPEN || seating_find_color(room, seat->color) == index) &&
           (seat->kind == SEAT_OPEN || index < room->settings.seat_count) &&
           (!seat->owner || seat->slot < seating_count_owned(seat->owner));
}

bool seating_is_consistent(const Room *room)
{
    bool consistent = true;
    int owned = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        consistent &= seat_is_consistent(room, seat);
    }
    for (int i = 0; i < room->member_count; i++) {
        consistent &= room->members[i]->seats == seats_owned_by(room, room->members[i]);
        owned += seating_count_owned(room->members[i]);
    }
    return consistent && owned == seating_count(room, SEAT_PERSON);
}
