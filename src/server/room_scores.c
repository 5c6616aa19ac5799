/* Turns a room's rounds into results for the accounts that played them. */
#include "server/room.h"

void room_note_accounts(Room *room)
{
    for (int i = 0; i < MAX_SEATS; i++) {
        Seat *seat = &room->seats[i];
        seat->account = seat->owner ? seat->owner->account : 0;
    }
}

/* Each account once, however many seats it has. */
static Results latest_results(const Room *room)
{
    SeatSet winners = room->referee.match.latest.outcome.winners;
    Results results = {.game = room->settings.game};
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        int64_t account = room->seats[seat].account;
        if (account == 0) {
            continue;
        }

        int entry = 0;
        while (entry < results.count && results.accounts[entry] != account) {
            entry++;
        }
        results.accounts[entry] = account;
        results.won[entry] |= (winners & seat_bit(seat)) != 0;
        results.count = int_max(results.count, entry + 1);
    }
    return results;
}

static void credit(Peer *member, const Results *results)
{
    for (int entry = 0; entry < results->count; entry++) {
        if (results->won[entry] && results->accounts[entry] == member->account) {
            member->wins[game_index(results->game)]++;
        }
    }
}

void room_store_results(Hall *hall, Room *room)
{
    Results results = latest_results(room);
    if (results.count < 2) {
        return;
    }

    for (int i = 0; i < room->member_count; i++) {
        credit(room->members[i], &results);
    }
    hall_store(hall, (StoreJob){.kind = JOB_RESULTS, .results = results});
}
