#include "lab/tournament/schedule.h"

#include <assert.h>

int schedule_length(const Schedule *schedule)
{
    int per_round = schedule->is_solo ? schedule->player_count : schedule_pair_count(schedule);
    return schedule->rounds * per_round;
}

/* The pairs go 0-1, 0-2, 1-2, 0-3 and so on. Who sits first alternates among a player's pairs,
 * since an odd number of rounds leaves the last seed with one. */
static void seat_pair(int pair, int side, Fixture *fixture)
{
    int later = 1;
    for (; pair >= later; later++) {
        pair -= later;
    }
    int seat = (pair + later + 1 + side) % FIXTURE_SEATS;
    fixture->players[seat] = pair;
    fixture->players[1 - seat] = later;
}

Fixture schedule_fixture(const Schedule *schedule, int index)
{
    assert(index >= 0 && index < schedule_length(schedule));
    if (schedule->is_solo) {
        int round = index / schedule->player_count + 1;
        return (Fixture){round, round, 1, {index % schedule->player_count}};
    }

    int per_seed = FIXTURE_SEATS * schedule_pair_count(schedule);
    int earlier_seeds = index / per_seed;
    int earlier_rounds = FIXTURE_SEATS * earlier_seeds;
    int sides = int_min(FIXTURE_SEATS, schedule->rounds - earlier_rounds);
    int side = index % per_seed % sides;
    Fixture fixture = {earlier_rounds + side + 1, earlier_seeds + 1, FIXTURE_SEATS};
    seat_pair(index % per_seed / sides, side, &fixture);
    return fixture;
}
