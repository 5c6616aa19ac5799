/* Seeded, so these give the same counts on every run. scripts/bench prints the full figures. */
#include "bot/tanks/bots.h"
#include "support/check.h"
#include "support/dodge_trial.h"
#include "support/matches.h"
#include "support/tanks_fixture.h"

#define YARDSTICK "slide=off aftermath=0 time_limit=60"

TEST(smith_beats_idle_in_93_per_cent_of_rounds)
{
    assert_strength(
        standings_between(&TANKS_GAME, "smith idle", YARDSTICK, TRIAL_SIZE(1000), 7).wins[0] >=
        930);
}

TEST(smith_against_itself_favours_neither_seat)
{
    Standings standings =
        standings_between(&TANKS_GAME, "smith smith", YARDSTICK, TRIAL_SIZE(4000), 7);
    int decided = standings.rounds - standings.draws;
    assert_strength(decided > 3600);
    assert_strength_in_range(standings.wins[0] * 1000 / decided, 470, 530);
}

TEST(smith_dodges_well_enough_from_each_distance)
{
    static const int FLOORS[][2] = {{30, 280}, {45, 490}, {60, 680}, {100, 920}};
    for (int i = 0; i < COUNT_OF(FLOORS); i++) {
        DodgeTrial trial = {&TANKS_SMITH_BOT, .distance = FLOORS[i][0]};
        assert_strength(dodge_trial_survivals(trial, TRIAL_SIZE(1000)) >= FLOORS[i][1]);
    }
}

TEST(tank_that_stands_still_never_survives_the_dodge_trial)
{
    assert_int_equal(dodge_trial_survivals((DodgeTrial){&IDLE_BOT, .distance = 100}, 200), 0);
}

TEST(cadet_is_weaker_than_smith_and_stronger_than_idle)
{
    assert_strength_in_range(
        standings_between(&TANKS_GAME, "cadet smith", "", TRIAL_SIZE(300), 7).wins[0], 10, 90);
    assert_strength(standings_between(&TANKS_GAME, "cadet idle", "", TRIAL_SIZE(100), 7).wins[0] >=
                    80);
}

TEST(cadet_takes_300_ms_to_react)
{
    TanksFixture fixture = tanks_fixture_empty_maze(2, "");
    World world = {&TANKS_GAME, &fixture.stage, &fixture.state};
    Brain brain = brain_create(&TANKS_CADET_BOT);
    fixture.state.tanks[1].killer = 0;
    tanks_fixture_place(&fixture, 0, 300, 200, 90);
    tanks_fixture_add_shell(&fixture, 1, vec_at(200, 200), 0);

    while (brain_think(&brain, &world) == 0 && fixture.state.tick < 100) {
        tanks_fixture_run(&fixture, 0, 1);
    }
    assert_int_equal(fixture.state.tick, 30);
    brain_destroy(&brain);
}

TEST(bots_finish_rounds_under_extreme_rules)
{
    static const char *const RULES[] = {
        "width=3 height=3 shells=10 bounces=30 shell_speed=4",
        "width=32 height=32 loops=100 bounces=0 time_limit=300",
        "width=32 height=3 slide=off shells=1 aftermath=10",
    };
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        Standings standings = standings_between(
            &TANKS_GAME, "smith cadet random smith cadet idle smith smith", RULES[i], 10, 7);
        assert_int_equal(standings.timeouts, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(smith_beats_idle_in_93_per_cent_of_rounds),
        cmocka_unit_test(smith_against_itself_favours_neither_seat),
        cmocka_unit_test(smith_dodges_well_enough_from_each_distance),
        cmocka_unit_test(tank_that_stands_still_never_survives_the_dodge_trial),
        cmocka_unit_test(cadet_is_weaker_than_smith_and_stronger_than_idle),
        cmocka_unit_test(cadet_takes_300_ms_to_react),
        cmocka_unit_test(bots_finish_rounds_under_extreme_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
