/* A batch with arrays for all that a step writes. */
#pragma once

#include "base/hash.h"
#include "base/random.h"
#include "batch/bankshot.h"

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct BatchFixture {
    BankshotBatch *batch;
    BankshotLayout layout;
    int count; /* of agents, in all the environments */
    uint8_t *actions;
    BankshotStep out;
    Random random;
} BatchFixture;

/* One of each game and kind of contest, with bots among the agents. */
extern const BankshotConfig SAMPLE_CONFIGS[];
extern const int SAMPLE_CONFIG_COUNT;

BatchFixture fixture_open(BankshotConfig config);
void fixture_close(BatchFixture *fixture);

/* On `actions` as they stand. */
void fixture_step(BatchFixture *fixture);
/* Returns a hash of all that the step wrote. */
Hash fixture_step_at_random(BatchFixture *fixture);
/* Steps on `actions` until the first environment's episode ends, and returns how often. */
int fixture_finish_episode(BatchFixture *fixture);

static inline bool fixture_has_ended(const BatchFixture *fixture)
{
    return fixture->out.terminated[0] || fixture->out.truncated[0];
}

BankshotEpisode fixture_episode(const BatchFixture *fixture, int env, bool finished);
