/* The rounds of a tournament, in the order in which they are handed out. It goes seed by seed, so
 * that one that is cut short has been fair to everyone. */
#pragma once

#include "base/common.h"

enum {
    MAX_TOURNAMENT_PLAYERS = 32,
    FIXTURE_SEATS = 2,
};

typedef struct Schedule {
    int player_count;
    int rounds; /* for each pair */
    /* Without rivals, each player has one run on each seed, and the runs are compared. Otherwise
     * each pair plays each seed from both seats. */
    bool is_solo;
} Schedule;

/* One round to be played. */
typedef struct Fixture {
    int round;       /* of its pair, from 1 */
    int seed_number; /* from 1 */
    int seat_count;
    int players[FIXTURE_SEATS];
} Fixture;

static inline int schedule_pair_count(const Schedule *schedule)
{
    return schedule->player_count * (schedule->player_count - 1) / 2;
}

int schedule_length(const Schedule *schedule);
Fixture schedule_fixture(const Schedule *schedule, int index);
