#include "lab/tournament/scoreboard.h"
#include "support/check.h"

#include <stdlib.h>

static void assert_balanced(Schedule schedule)
{
    int sat_first[MAX_TOURNAMENT_PLAYERS][MAX_TOURNAMENT_PLAYERS] = {0};
    for (int index = 0; index < schedule_length(&schedule); index++) {
        Fixture fixture = schedule_fixture(&schedule, index);
        int a = fixture.players[0];
        int b = fixture.players[1];
        sat_first[a][b]++;
        assert_int_equal(fixture.round, sat_first[a][b] + sat_first[b][a]);
        assert_int_equal(fixture.seed_number, (fixture.round + 1) / 2);
        assert_in_range(abs(sat_first[a][b] - sat_first[b][a]), 0, fixture.round % 2);
    }

    for (int a = 0; a < schedule.player_count; a++) {
        int surplus = 0;
        for (int b = 0; b < schedule.player_count; b++) {
            assert_int_equal(sat_first[a][b] + sat_first[b][a], a == b ? 0 : schedule.rounds);
            surplus += sat_first[a][b] - sat_first[b][a];
        }
        assert_in_range(abs(surplus), 0, 1);
    }
}

TEST(every_pair_plays_each_seed_from_both_seats_and_odd_rounds_are_shared_out)
{
    for (int players = 2; players <= MAX_TOURNAMENT_PLAYERS; players++) {
        for (int rounds = 1; rounds <= 5; rounds++) {
            assert_balanced((Schedule){players, rounds});
        }
    }
}

TEST(runs_rank_by_result_then_score_then_the_time_of_a_win)
{
    const FixtureResult runs[] = {
        {true, .forfeits = 1, .score = MAX_SCORE},
        {true, .score = 5, .ticks = 100},
        {true, .score = 5, .ticks = 900},
        {true, .score = MAX_SCORE},
        {true, .winners = 1, .ticks = MAX_ROUND_TICKS},
        {true, .winners = 1, .ticks = 1},
        {true, .winners = 1, .score = 1, .ticks = MAX_ROUND_TICKS},
    };
    const int ranking[] = {6, 5, 4, 3, 1, 2, 0};
    Scoreboard board;
    scoreboard_fill(&board, &(Schedule){COUNT_OF(runs), 1, .is_solo = true}, runs);
    assert_memory_equal(board.ranking, ranking, sizeof ranking);
    assert_int_equal(board.pairs[1][2].draws, 1);
    assert_int_equal(board.players[0].forfeits, 6);
}

TEST(run_is_compared_only_with_those_that_were_played)
{
    const FixtureResult runs[] = {{true, .score = 1}, {false}, {true, .score = 2}};
    Scoreboard board;
    scoreboard_fill(&board, &(Schedule){COUNT_OF(runs), 1, .is_solo = true}, runs);
    assert_int_equal(board.played, 2);
    assert_int_equal(board.players[2].wins, 1);
    assert_int_equal(board.players[1].losses, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_plays_each_seed_from_both_seats_and_odd_rounds_are_shared_out),
        cmocka_unit_test(runs_rank_by_result_then_score_then_the_time_of_a_win),
        cmocka_unit_test(run_is_compared_only_with_those_that_were_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
