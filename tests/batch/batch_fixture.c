#include "batch_fixture.h"

#include "base/memory.h"
#include "support/check.h"

#include <stdlib.h>

const BankshotConfig SAMPLE_CONFIGS[] = {
    {"tanks", .players = LIST("agent", "smith")},
    {"tanks", .players = LIST("cadet", "agent", "agent"), .rules = "party",
     .options = LIST("time_limit=15")},
    {"tanks", .players = LIST("agent", "cadet"), .rules = "flag",
     .options = LIST("map=fortress", "time_limit=15"), .observation = "state"},
    {"tanks", .rules = "missions", .options = LIST("mission=3"), .max_ticks = 1500},
    {"tanks", .rules = "waves", .max_ticks = 1500, .shaping = {.kill = 1, .approach = 0.1f}},
    {"snake", .players = LIST("agent", "agent", "cadet")},
    {"snake", .players = LIST("agent"), .rules = "rush", .shaping.score = 1},
    {"platformer", .players = LIST("agent", "agent"), .options = LIST("level=7", "time_limit=9")},
    {"platformer", .players = LIST("neo", "agent"), .options = LIST("time_limit=3")},
};
const int SAMPLE_CONFIG_COUNT = COUNT_OF(SAMPLE_CONFIGS);

BatchFixture fixture_open(BankshotConfig config)
{
    BankshotError error;
    BatchFixture fixture = {bankshot_create(&config, &error), .random = random_stream(1, 0)};
    if (!fixture.batch) {
        fail_msg("%s", error.text);
    }

    fixture.layout = bankshot_layout(fixture.batch);
    fixture.count = fixture.layout.envs * fixture.layout.agents;
    size_t count = (size_t)fixture.count;
    size_t size = fixture.layout.observation.size;
    fixture.actions = memory_zeroed(count);
    fixture.out = (BankshotStep){
        memory_zeroed_array(count, size),
        memory_zeroed_array(count, sizeof(float)),
        memory_zeroed(count),
        memory_zeroed(count),
        memory_zeroed(count),
        memory_zeroed(count),
        memory_zeroed_array(count, size),
    };
    return fixture;
}

void fixture_close(BatchFixture *fixture)
{
    bankshot_destroy(fixture->batch);
    free(fixture->actions);
    free(fixture->out.observations);
    free(fixture->out.rewards);
    free(fixture->out.terminated);
    free(fixture->out.truncated);
    free(fixture->out.results);
    free(fixture->out.playing);
    free(fixture->out.final_observations);
}

void fixture_step(BatchFixture *fixture)
{
    bankshot_step(fixture->batch, fixture->actions, &fixture->out);
}

Hash fixture_step_at_random(BatchFixture *fixture)
{
    for (int i = 0; i < fixture->count; i++) {
        fixture->actions[i] = (uint8_t)random_below(&fixture->random, UINT8_MAX + 1);
    }
    fixture_step(fixture);

    const BankshotStep *out = &fixture->out;
    size_t count = (size_t)fixture->count;
    Hash hash =
        hash_add_bytes(HASH_START, out->observations, count * fixture->layout.observation.size);
    hash = hash_add_bytes(hash, out->rewards, count * sizeof(float));
    return hash_add_bytes(hash_add_bytes(hash, out->terminated, count), out->truncated, count);
}

int fixture_finish_episode(BatchFixture *fixture)
{
    int steps = 0;
    do {
        fixture_step(fixture);
        steps++;
    } while (!fixture_has_ended(fixture));
    return steps;
}

BankshotEpisode fixture_episode(const BatchFixture *fixture, int env, bool finished)
{
    BankshotEpisode episode;
    assert_true(bankshot_episode(fixture->batch, env, finished, &episode, NULL));
    return episode;
}
