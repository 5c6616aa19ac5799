/* Seeded, so these give the same counts on every run. scripts/bench prints the full figures. */
#include "game/snake/snake.h"
#include "support/check.h"
#include "support/matches.h"

static Standings play(const char *bots, const char *settings, int rounds)
{
    return standings_between(&SNAKE_GAME, bots, settings, rounds, 7);
}

TEST(random_outlasts_idle)
{
    assert_strength(play("random idle", "width=12 height=12", TRIAL_SIZE(50)).wins[0] >= 40);
}

TEST(cadet_beats_random_with_food_and_with_trails)
{
    assert_strength(play("cadet random", "speed=25 time_limit=15", TRIAL_SIZE(50)).wins[0] >= 40);
    assert_strength(play("cadet random", "width=16 height=12 trail=on", TRIAL_SIZE(50)).wins[0] >=
                    40);
}

TEST(neo_beats_cadet_with_trails)
{
    const char *settings = "width=14 height=11 speed=25 trail=on reverse=die";
    assert_strength(play("neo cadet", settings, TRIAL_SIZE(10)).wins[0] >= 8);
    assert_strength(play("cadet neo", settings, TRIAL_SIZE(10)).wins[1] >= 8);
}

TEST(neo_beats_cadet_with_food)
{
    assert_strength(
        play("neo cadet", "width=12 height=10 speed=25 time_limit=15", TRIAL_SIZE(16)).wins[0] >=
        14);
}

TEST(neo_wins_most_rounds_among_three_cadets)
{
    const char *settings = "width=16 height=16 speed=25 trail=on";
    assert_strength(play("cadet cadet neo cadet", settings, TRIAL_SIZE(8)).wins[2] >= 5);
}

TEST(neo_alone_fills_a_board_of_10_by_10_in_under_1500_moves)
{
    Standings standings = play("neo", "width=10 height=10 speed=25", 3);
    assert_int_equal(standings.wins[0], 3);
    assert_true(standings.ticks * 25 / TICKS_PER_SECOND / standings.rounds < 1500);
}

TEST(neo_alone_fills_boards_with_odd_sides)
{
    assert_int_equal(play("neo", "width=7 height=8 speed=25", 4).wins[0], 4);
    assert_int_equal(play("neo", "width=8 height=7 speed=25", 4).wins[0], 4);
    assert_int_equal(play("neo", "width=7 height=7 speed=25", 8).wins[0], 8);
}

TEST(neo_alone_covers_the_board_with_its_trail)
{
    assert_int_equal(play("neo", "width=10 height=8 speed=25 trail=on", 3).wins[0], 3);
}

TEST(lower_rivals_each_beat_the_one_below_but_not_always)
{
    assert_strength_in_range(play("rival2 rival1", "preset=rush", TRIAL_SIZE(200)).wins[0], 101,
                             165);
    assert_strength_in_range(play("rival3 rival2", "preset=rush", TRIAL_SIZE(60)).wins[0], 31, 52);
}

TEST(first_rival_goes_for_the_food_and_outlasts_a_snake_that_does_not_steer)
{
    assert_strength(play("rival1 idle", "preset=rush", TRIAL_SIZE(50)).wins[0] >= 45);
    assert_true(play("rival1", "preset=rush", 1).totals[0].score >= 10);
}

TEST(last_rival_plays_as_neo_does)
{
    const char *settings = "width=10 height=8 speed=25 time_limit=5";
    Standings rival = play("rival5 cadet", settings, 2);
    Standings neo = play("neo cadet", settings, 2);
    assert_int_equal(rival.ticks, neo.ticks);
    assert_int_equal(rival.hash, neo.hash);
}

TEST(bots_finish_rounds_under_extreme_rules)
{
    static const char *const RULES[] = {
        "width=7 height=7 speed=1 time_limit=15",
        "width=7 height=7 speed=23 trail=on reverse=die",
        "width=100 height=100 speed=25 time_limit=1",
        "width=100 height=100 speed=25 time_limit=1 trail=on",
        "width=7 height=100 speed=17 time_limit=2",
        "width=100 height=7 speed=25 time_limit=2 trail=on",
    };
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        const char *bots = "neo cadet random idle neo cadet random cadet";
        assert_int_equal(play(bots, RULES[i], 1).rounds, 1);
        assert_int_equal(play("rival1 rival2 rival3 rival4", RULES[i], 1).rounds, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_outlasts_idle),
        cmocka_unit_test(cadet_beats_random_with_food_and_with_trails),
        cmocka_unit_test(neo_beats_cadet_with_trails),
        cmocka_unit_test(neo_beats_cadet_with_food),
        cmocka_unit_test(neo_wins_most_rounds_among_three_cadets),
        cmocka_unit_test(neo_alone_fills_a_board_of_10_by_10_in_under_1500_moves),
        cmocka_unit_test(neo_alone_fills_boards_with_odd_sides),
        cmocka_unit_test(neo_alone_covers_the_board_with_its_trail),
        cmocka_unit_test(lower_rivals_each_beat_the_one_below_but_not_always),
        cmocka_unit_test(first_rival_goes_for_the_food_and_outlasts_a_snake_that_does_not_steer),
        cmocka_unit_test(last_rival_plays_as_neo_does),
        cmocka_unit_test(bots_finish_rounds_under_extreme_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
