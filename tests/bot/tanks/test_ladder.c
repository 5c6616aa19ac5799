/* Seeded, so these give the same counts on every run. scripts/bench measures each rung against the
 * one below, which takes more rounds. */
#include "bot/tanks/bots.h"
#include "support/check.h"
#include "support/dodge_trial.h"
#include "support/matches.h"
#include "support/tanks_fixture.h"

#include <stdio.h>

static Standings duel(int rung, const char *other, const char *settings, int rounds)
{
    char bots[64];
    snprintf(bots, sizeof bots, "rival%d %s", rung, other);
    return standings_between(&TANKS_GAME, bots, settings, rounds, 7);
}

TEST(each_rival_beats_the_one_three_rungs_below)
{
    for (int rung = 4; rung <= TANKS_RIVAL_COUNT; rung++) {
        Standings standings = duel(rung, TANKS_RIVALS[rung - 4]->name, "", TRIAL_SIZE(12));
        assert_strength(standings.wins[0] > standings.wins[1]);
    }
}

TEST(the_first_rival_is_weaker_than_cadet_and_the_last_plays_as_neo_does)
{
    Standings first = duel(1, "cadet", "", 40);
    assert_true(first.wins[0] < first.wins[1]);

    Standings last = duel(TANKS_RIVAL_COUNT, "smith", "preset=party", 5);
    Standings neo = standings_between(&TANKS_GAME, "neo smith", "preset=party", 5, 7);
    assert_int_equal(last.ticks, neo.ticks);
    assert_int_equal(last.wins[0], neo.wins[0]);
}

TEST(no_rival_dawdles_or_kills_itself)
{
    for (int rung = 1; rung <= TANKS_RIVAL_COUNT; rung++) {
        Standings standings = duel(rung, "idle", "", 5);
        assert_int_equal(standings.wins[0], 5);
        assert_true(standings.ticks / standings.rounds / TICKS_PER_SECOND < 15);
    }
}

TEST(a_low_rival_dodges_only_what_comes_from_afar)
{
    int near = dodge_trial_survivals((DodgeTrial){TANKS_RIVALS[2], .distance = 40}, 50);
    int far = dodge_trial_survivals((DodgeTrial){TANKS_RIVALS[2], .distance = 100}, 50);
    int high = dodge_trial_survivals((DodgeTrial){TANKS_RIVALS[8], .distance = 40}, 50);
    assert_true(near < 25 && far > 35 && high > 40);
}

TEST(the_first_rival_plays_for_the_objective)
{
    static const char *const RULES[] = {"preset=deathmatch points=2", "preset=flag points=1",
                                        "preset=hill points=5"};
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        Standings standings = duel(1, "idle", RULES[i], 2);
        assert_int_equal(standings.wins[0], 2);
        assert_true(standings.ticks / standings.rounds / TICKS_PER_SECOND < 40);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rival_beats_the_one_three_rungs_below),
        cmocka_unit_test(the_first_rival_is_weaker_than_cadet_and_the_last_plays_as_neo_does),
        cmocka_unit_test(no_rival_dawdles_or_kills_itself),
        cmocka_unit_test(a_low_rival_dodges_only_what_comes_from_afar),
        cmocka_unit_test(the_first_rival_plays_for_the_objective),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
