#include "batch_fixture.h"
#include "match/playback.h"
#include "referee/referee.h"
#include "support/check.h"

#include <stdatomic.h>

#define CORRIDOR "+---+---+---+\n| 1       2 |\n+---+---+   +\n|           |\n+---+---+---+\n"

/* The linker sends this program's allocations here. */
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void *counted_malloc(size_t size) __asm__("__wrap_malloc");
void *counted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *counted_realloc(void *block, size_t size) __asm__("__wrap_realloc");

static atomic_int allocations;

void *counted_malloc(size_t size)
{
    allocations++;
    return real_malloc(size);
}

void *counted_calloc(size_t count, size_t size)
{
    allocations++;
    return real_calloc(count, size);
}

void *counted_realloc(void *block, size_t size)
{
    allocations++;
    return real_realloc(block, size);
}

static void play_out_at_random(BatchFixture *fixture)
{
    do {
        fixture_step_at_random(fixture);
    } while (!fixture_has_ended(fixture));
}

TEST(a_step_allocates_nothing_even_as_episodes_end)
{
    for (int i = 0; i < SAMPLE_CONFIG_COUNT; i++) {
        allocations = 0;
        BatchFixture fixture = fixture_open(SAMPLE_CONFIGS[i]);
        assert_true(allocations > 0);
        allocations = 0;
        play_out_at_random(&fixture);
        play_out_at_random(&fixture);
        assert_int_equal(allocations, 0);
        fixture_close(&fixture);
    }
}

static Hash run_with_threads(BankshotConfig config, int threads)
{
    config.envs = 7;
    config.threads = threads;
    BatchFixture fixture = fixture_open(config);
    Hash hash = HASH_START;
    for (int step = 0; step < SAMPLE_SIZE(100); step++) {
        hash = hash_add(hash, fixture_step_at_random(&fixture));
    }
    fixture_close(&fixture);
    return hash;
}

TEST(the_results_are_the_same_with_any_number_of_threads)
{
    for (int i = 0; i < SAMPLE_CONFIG_COUNT; i++) {
        Hash alone = run_with_threads(SAMPLE_CONFIGS[i], 1);
        assert_int_equal(run_with_threads(SAMPLE_CONFIGS[i], i % 2 == 0 ? 2 : 16), alone);
    }
}

TEST(a_seed_starts_the_same_series_again_and_each_env_has_its_own)
{
    BatchFixture fixture = fixture_open((BankshotConfig){"snake", 2, .seed = 5});
    uint64_t first = fixture_episode(&fixture, 0, false).seed;
    uint64_t beside = fixture_episode(&fixture, 1, false).seed;
    assert_int_not_equal(first, beside);

    bankshot_reset(fixture.batch, NULL);
    assert_int_equal(fixture_episode(&fixture, 0, false).seed, first);
    fixture_step(&fixture);
    bankshot_reset(fixture.batch, NULL);
    assert_int_not_equal(fixture_episode(&fixture, 0, false).seed, first);

    bankshot_reset(fixture.batch, &(uint64_t){5});
    assert_int_equal(fixture_episode(&fixture, 1, false).seed, beside);
    assert_true(bankshot_reset_env(fixture.batch, 1, &(uint64_t){5}, NULL));
    assert_int_equal(fixture_episode(&fixture, 1, false).seed, first);
    fixture_close(&fixture);
}

static void a_deferred_reset_keeps_the_ending_until_the_next_step(void **state)
{
    (void)state;
    BankshotConfig config = {"tanks", .seed = 1, .max_ticks = 8, .shaping.step = 1};
    BatchFixture prompt = fixture_open(config);
    config.defer_reset = true;
    BatchFixture deferred = fixture_open(config);
    size_t size = prompt.layout.observation.size;

    assert_int_equal(fixture_finish_episode(&deferred), fixture_finish_episode(&prompt));
    assert_memory_equal(deferred.out.observations, prompt.out.final_observations, size);
    uint64_t hash = fixture_episode(&prompt, 0, true).hash;
    assert_int_equal(fixture_episode(&deferred, 0, false).hash, hash);
    assert_int_equal(fixture_episode(&deferred, 0, true).hash, hash);

    fixture_step(&deferred);
    assert_false(fixture_has_ended(&deferred));
    assert_float_equal(deferred.out.rewards[0], 0, 0);
    assert_memory_equal(deferred.out.observations, prompt.out.observations, size);
    assert_int_equal(fixture_episode(&deferred, 0, true).hash, hash);
    fixture_close(&deferred);
    fixture_close(&prompt);
}

static Replay replay_of(const BatchFixture *fixture, bool finished)
{
    size_t size;
    Replay replay;
    Error error = {""};
    void *file = bankshot_replay(fixture->batch, 0, finished, &size, NULL);
    if (!replay_open(&replay, file, size, &error) || !playback_verify(&replay, &error)) {
        fail_msg("%s", error.text);
    }
    bankshot_free(file);
    return replay;
}

TEST(an_episodes_replay_verifies_and_has_its_result)
{
    for (int i = 0; i < SAMPLE_CONFIG_COUNT; i++) {
        BatchFixture fixture = fixture_open(SAMPLE_CONFIGS[i]);
        play_out_at_random(&fixture);
        Replay replay = replay_of(&fixture, true);
        assert_int_equal(replay.rounds[0].ticks, fixture_episode(&fixture, 0, true).ticks);
        assert_int_equal(replay.standings.wins[fixture.layout.agent_seats[0]],
                         fixture.out.results[0] > 0);
        replay_close(&replay);

        fixture_step_at_random(&fixture);
        replay = replay_of(&fixture, false);
        assert_int_equal(replay.rounds[0].ticks, fixture_episode(&fixture, 0, false).ticks);
        replay_close(&replay);
        fixture_close(&fixture);
    }
}

TEST(bots_play_as_they_do_in_a_match_of_the_episodes_seed)
{
    BatchFixture fixture =
        fixture_open((BankshotConfig){"tanks", .players = LIST("agent", "smith")});
    fixture_finish_episode(&fixture);
    Replay replay = replay_of(&fixture, true);
    assert_int_equal(replay.config.seed, fixture_episode(&fixture, 0, true).seed);

    Referee referee = referee_create(&replay.config);
    referee.players[1] = player_from_name("smith");
    while (referee.match.standings.rounds == 0) {
        assert_true(referee_tick(&referee, NULL, NULL, &(Error){0}));
    }
    assert_int_equal(referee.match.standings.hash, fixture_episode(&fixture, 0, true).hash);
    referee_destroy(&referee);
    replay_close(&replay);
    fixture_close(&fixture);
}

TEST(a_win_is_worth_one_and_a_loss_minus_one)
{
    BatchFixture fixture =
        fixture_open((BankshotConfig){"snake", .players = LIST("agent", "agent")});
    int decided = 0;
    for (int step = 0; step < 2000; step++) {
        fixture_step_at_random(&fixture);
        const float *rewards = fixture.out.rewards;
        assert_float_equal(rewards[0], -rewards[1], 0);
        assert_float_equal(rewards[0], fixture.out.results[0], 0);
        assert_true(rewards[0] == 0 || fixture.out.terminated[0]);
        decided += rewards[0] != 0;
    }
    assert_in_range(decided, 10, 1000);
    fixture_close(&fixture);
}

TEST(a_time_limit_truncates_and_does_not_terminate)
{
    const BankshotConfig configs[] = {
        {"tanks", .players = LIST("agent", "idle"), .options = LIST("time_limit=1")},
        {"tanks", .players = LIST("agent", "idle"), .options = LIST("time_limit=0"),
         .max_ticks = 100},
        {"tanks", .players = LIST("agent", "idle"), .rules = "deathmatch",
         .options = LIST("time_limit=1")},
        {"snake", .players = LIST("agent", "idle"), .options = LIST("time_limit=1", "speed=2")},
        {"platformer", .options = LIST("time_limit=1")},
    };
    for (int i = 0; i < COUNT_OF(configs); i++) {
        BatchFixture fixture = fixture_open(configs[i]);
        fixture_finish_episode(&fixture);
        assert_int_equal(fixture_episode(&fixture, 0, true).ticks, 100);
        assert_true(fixture.out.truncated[0]);
        assert_false(fixture.out.terminated[0]);
        assert_float_equal(fixture.out.rewards[0], 0, 0);
        fixture_close(&fixture);
    }
}

TEST(whoever_leads_when_time_is_up_wins_a_truncated_episode)
{
    BatchFixture fixture = fixture_open((BankshotConfig){"tanks", .players = LIST("agent", "smith"),
                                                         .rules = "deathmatch", .level = CORRIDOR,
                                                         .options = LIST("time_limit=8")});
    fixture_finish_episode(&fixture);
    assert_true(fixture.out.truncated[0]);
    assert_int_equal(fixture.out.results[0], -1);
    fixture_close(&fixture);
}

TEST(once_the_agents_are_out_the_bots_finish_within_that_step)
{
    BatchFixture fixture = fixture_open((BankshotConfig){
        "snake", .players = LIST("agent", "cadet", "cadet"), .options = LIST("time_limit=15")});
    assert_in_range(fixture_finish_episode(&fixture), 1, 40);
    assert_int_equal(fixture_episode(&fixture, 0, true).ticks, 1500);
    assert_true(fixture.out.terminated[0]);
    assert_int_equal(fixture.out.results[0], -1);
    fixture_close(&fixture);
}

TEST(a_run_alone_that_ends_in_death_is_lost)
{
    BatchFixture fixture = fixture_open((BankshotConfig){"snake", .players = LIST("agent")});
    fixture_finish_episode(&fixture);
    assert_true(fixture.out.terminated[0]);
    assert_float_equal(fixture.out.rewards[0], -1, 0);
    fixture_close(&fixture);
}

TEST(the_last_observation_of_an_episode_is_kept_apart_from_the_next_ones_first)
{
    BankshotConfig config = {"tanks", .players = LIST("agent", "idle"), .max_ticks = 40};
    BatchFixture cut = fixture_open(config);
    config.max_ticks = 80;
    BatchFixture whole = fixture_open(config);
    for (int step = 0; step < 10; step++) {
        cut.actions[0] = whole.actions[0] = BANKSHOT_UP | BANKSHOT_LEFT;
        fixture_step(&cut);
        fixture_step(&whole);
    }

    size_t size = cut.layout.observation.size;
    assert_true(cut.out.truncated[0]);
    assert_memory_equal(cut.out.final_observations, whole.out.observations, size);
    bankshot_reset(whole.batch, NULL);
    bankshot_observe(whole.batch, whole.out.observations);
    assert_memory_equal(cut.out.observations, whole.out.observations, size);
    assert_memory_not_equal(cut.out.observations, cut.out.final_observations, size);
    fixture_close(&cut);
    fixture_close(&whole);
}

TEST(shaping_adds_to_the_reward_and_leaves_the_result_alone)
{
    BatchFixture fixture = fixture_open((BankshotConfig){"snake", .players = LIST("agent"),
                                                         .shaping = {.death = -2, .step = 0.25f}});
    fixture_step(&fixture);
    assert_float_equal(fixture.out.rewards[0], 0.25f, 0);
    fixture_finish_episode(&fixture);
    assert_float_equal(fixture.out.rewards[0], -1 - 2 + 0.25f, 0);
    assert_int_equal(fixture.out.results[0], -1);
    fixture_step(&fixture);
    assert_float_equal(fixture.out.rewards[0], 0.25f, 0);
    fixture_close(&fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_allocates_nothing_even_as_episodes_end),
        cmocka_unit_test(the_results_are_the_same_with_any_number_of_threads),
        cmocka_unit_test(a_seed_starts_the_same_series_again_and_each_env_has_its_own),
        cmocka_unit_test(an_episodes_replay_verifies_and_has_its_result),
        cmocka_unit_test(bots_play_as_they_do_in_a_match_of_the_episodes_seed),
        cmocka_unit_test(a_win_is_worth_one_and_a_loss_minus_one),
        cmocka_unit_test(a_time_limit_truncates_and_does_not_terminate),
        cmocka_unit_test(whoever_leads_when_time_is_up_wins_a_truncated_episode),
        cmocka_unit_test(once_the_agents_are_out_the_bots_finish_within_that_step),
        cmocka_unit_test(a_run_alone_that_ends_in_death_is_lost),
        cmocka_unit_test(the_last_observation_of_an_episode_is_kept_apart_from_the_next_ones_first),
        cmocka_unit_test(a_deferred_reset_keeps_the_ending_until_the_next_step),
        cmocka_unit_test(shaping_adds_to_the_reward_and_leaves_the_result_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
