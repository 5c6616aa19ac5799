#include "support/arena.h"
#include "support/check.h"
#include "support/matches.h"

TEST(round_runs_from_countdown_through_play_to_the_next)
{
    MatchConfig config = {
        &TANKS_GAME, tanks_rules("time_limit=1"), {GOAL_ROUNDS, 2}, .seat_count = 2};
    Match match = match_create(&config);
    const Buttons turning[MAX_SEATS] = {BUTTON_LEFT};
    int ticks[PHASE_FINISHED] = {0};

    while (match.phase != PHASE_FINISHED) {
        assert_true(match.phase != PHASE_COUNTDOWN || match.world.tick == 0);
        ticks[match.phase]++;
        match_tick(&match, turning, NULL);
    }
    assert_int_equal(ticks[PHASE_COUNTDOWN], 300 + 150);
    assert_int_equal(ticks[PHASE_PLAYING], 200);
    assert_int_equal(ticks[PHASE_INTERMISSION], 300);
    assert_int_equal(match.standings.ticks, 200);
    assert_int_equal(match.standings.timeouts, 2);
    assert_int_equal(match.standings.draws, 2);
    match_destroy(&match);
}

TEST(first_to_ends_when_someone_gets_there)
{
    Referee referee = referee_between(&TANKS_GAME, "smith smith", "", (Goal){GOAL_FIRST_TO, 5}, 3);
    referee_play_out(&referee);
    const Standings *standings = &referee.match.standings;
    assert_int_equal(int_max(standings->wins[0], standings->wins[1]), 5);
    assert_int_equal(standings->rounds, standings->wins[0] + standings->wins[1] + standings->draws);
    assert_int_equal(standings_leaders(standings), referee.match.latest.outcome.winners);
    referee_destroy(&referee);
}

TEST(seed_fixes_a_whole_match)
{
    Hash hash = standings_between(&TANKS_GAME, "smith cadet random", "", 5, 1).hash;
    assert_int_equal(standings_between(&TANKS_GAME, "smith cadet random", "", 5, 1).hash, hash);
    assert_int_not_equal(standings_between(&TANKS_GAME, "smith cadet random", "", 5, 2).hash, hash);
}

TEST(seats_with_one_name_are_numbered)
{
    MatchConfig config = config_standard(&TANKS_GAME);
    config_add_seat(&config, "Smith");
    config_add_seat(&config, "Smith");
    config_add_seat(&config, "Smith");
    config_add_seat(&config, "A name that is far too long to fit");
    config_add_seat(&config, "A name that is far too long as well");
    assert_string_equal(config.names[2], "Smith 3");
    assert_string_equal(config.names[3], "A name that is far too l");
    assert_string_equal(config.names[4], "A name that is far too 2");
}

/* A config with only one option in it, as an older or a newer release might write. */
static bool read_sparse_config(int rules_version, const char *option, MatchConfig *config,
                               Error *error)
{
    Buffer out = {0};
    buffer_put_string(&out, "tanks");
    buffer_put_int(&out, rules_version);
    buffer_put_int(&out, 1);
    buffer_put_string(&out, option);
    buffer_put_int(&out, 4);
    buffer_put_int(&out, GOAL_ROUNDS);
    buffer_put_int(&out, 1);
    buffer_put_u64(&out, 9);
    buffer_put_int(&out, 2);
    buffer_put_string(&out, "a");
    buffer_put_string(&out, "b");

    Reader in = reader_over(out.data, out.size);
    bool read = config_read(config, &in, error);
    buffer_free(&out);
    return read;
}

TEST(option_missing_from_a_stored_config_takes_its_standard_value)
{
    MatchConfig config;
    Error error;
    Rules expected = tanks_rules("shells=4");
    assert_true(read_sparse_config(1, "shells", &config, &error));
    assert_memory_equal(&config.rules, &expected, sizeof expected);
}

TEST(config_from_a_newer_release_is_refused_by_name)
{
    MatchConfig config;
    Error error;
    assert_false(read_sparse_config(1, "gravity", &config, &error));
    assert_contains(error.text, "\"gravity\"; get a newer");
    assert_false(read_sparse_config(2, "shells", &config, &error));
    assert_contains(error.text, "version 2 of the tanks rules");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(round_runs_from_countdown_through_play_to_the_next),
        cmocka_unit_test(first_to_ends_when_someone_gets_there),
        cmocka_unit_test(seed_fixes_a_whole_match),
        cmocka_unit_test(seats_with_one_name_are_numbered),
        cmocka_unit_test(option_missing_from_a_stored_config_takes_its_standard_value),
        cmocka_unit_test(config_from_a_newer_release_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
