#include "batch_fixture.h"
#include "support/check.h"

/* Long enough for most episodes to end. */
static Hash play_on(BatchFixture *fixture)
{
    Hash hash = HASH_START;
    fixture->random = random_stream(2, 0);
    for (int step = 0; step < SAMPLE_SIZE(300); step++) {
        hash = hash_add(hash, fixture_step_at_random(fixture));
    }
    return hash;
}

static BankshotState *save_after_some_steps(BatchFixture *fixture)
{
    for (int step = 0; step < 3; step++) {
        fixture_step_at_random(fixture);
    }
    BankshotState *state = bankshot_state_create();
    assert_true(bankshot_save(fixture->batch, 0, state, NULL));
    return state;
}

TEST(a_restored_env_does_again_what_it_did_bots_and_later_episodes_too)
{
    for (int i = 0; i < SAMPLE_CONFIG_COUNT; i++) {
        BatchFixture fixture = fixture_open(SAMPLE_CONFIGS[i]);
        BankshotState *state = save_after_some_steps(&fixture);
        Hash first = play_on(&fixture);
        assert_true(bankshot_restore(fixture.batch, 0, state, NULL));
        assert_int_equal(play_on(&fixture), first);
        bankshot_state_destroy(state);
        fixture_close(&fixture);
    }
}

TEST(a_state_goes_on_in_other_batches_after_its_own_is_gone)
{
    for (int i = 0; i < SAMPLE_CONFIG_COUNT; i++) {
        BankshotConfig config = SAMPLE_CONFIGS[i];
        BatchFixture source = fixture_open(config);
        config.seed = 9;
        BatchFixture copies[] = {fixture_open(config), fixture_open(config)};
        BankshotState *state = save_after_some_steps(&source);
        BankshotEpisode saved = fixture_episode(&source, 0, false);
        fixture_close(&source);

        Hash futures[COUNT_OF(copies)];
        play_on(&copies[1]);
        for (int copy = 0; copy < COUNT_OF(copies); copy++) {
            assert_true(bankshot_restore(copies[copy].batch, 0, state, NULL));
            assert_int_equal(fixture_episode(&copies[copy], 0, false).hash, saved.hash);
            futures[copy] = play_on(&copies[copy]);
            fixture_close(&copies[copy]);
        }
        assert_int_equal(futures[0], futures[1]);
        bankshot_state_destroy(state);
    }
}

TEST(a_restored_episode_keeps_its_past_for_its_replay)
{
    BatchFixture fixture = fixture_open((BankshotConfig){"tanks", 2});
    BankshotState *state = save_after_some_steps(&fixture);
    assert_true(bankshot_restore(fixture.batch, 1, state, NULL));

    size_t sizes[2];
    void *files[] = {bankshot_replay(fixture.batch, 0, false, &sizes[0], NULL),
                     bankshot_replay(fixture.batch, 1, false, &sizes[1], NULL)};
    assert_int_equal(sizes[0], sizes[1]);
    assert_memory_equal(files[0], files[1], sizes[0]);
    bankshot_free(files[0]);
    bankshot_free(files[1]);
    bankshot_state_destroy(state);
    fixture_close(&fixture);
}

TEST(a_state_that_was_cut_at_max_ticks_goes_back_into_its_batch)
{
    BatchFixture fixture =
        fixture_open((BankshotConfig){"tanks", .max_ticks = 12, .defer_reset = true});
    BankshotState *state = save_after_some_steps(&fixture);
    assert_true(fixture.out.truncated[0]);
    Hash first = play_on(&fixture);
    assert_true(bankshot_restore(fixture.batch, 0, state, NULL));
    assert_int_equal(fixture_episode(&fixture, 0, false).ticks, 12);
    assert_int_equal(play_on(&fixture), first);
    bankshot_state_destroy(state);
    fixture_close(&fixture);
}

static void assert_refused(BankshotConfig config, const BankshotState *state, const char *cause)
{
    BankshotError error;
    BatchFixture fixture = fixture_open(config);
    assert_false(bankshot_restore(fixture.batch, 0, state, &error));
    assert_contains(error.text, cause);
    fixture_close(&fixture);
}

TEST(a_state_that_does_not_fit_is_refused)
{
    BatchFixture fixture = fixture_open((BankshotConfig){"tanks"});
    BankshotState *state = save_after_some_steps(&fixture);
    BankshotState *empty = bankshot_state_create();
    assert_refused((BankshotConfig){"tanks"}, empty, "nothing has been saved");
    assert_refused((BankshotConfig){"snake"}, state, "another game");
    assert_refused((BankshotConfig){"tanks", .options = LIST("loops=1")}, state, "rules");
    assert_refused((BankshotConfig){"tanks", .players = LIST("agent", "neo")}, state, "players");
    assert_refused((BankshotConfig){"tanks", .max_ticks = 5}, state, "max_ticks is 5");
    assert_refused((BankshotConfig){"tanks", .max_ticks = 12}, state, "max_ticks is 12");
    bankshot_state_destroy(state);
    bankshot_state_destroy(empty);
    fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restored_env_does_again_what_it_did_bots_and_later_episodes_too),
        cmocka_unit_test(a_state_goes_on_in_other_batches_after_its_own_is_gone),
        cmocka_unit_test(a_restored_episode_keeps_its_past_for_its_replay),
        cmocka_unit_test(a_state_that_was_cut_at_max_ticks_goes_back_into_its_batch),
        cmocka_unit_test(a_state_that_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
