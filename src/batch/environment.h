/* One environment of a batch: a round under way, with its bots and a log of its buttons.
 * An Environment owns its memory from environment_create to environment_destroy. */
#pragma once

#include "batch/setup.h"

/* With the batch's setup, it fixes a round. */
typedef struct EpisodeLog {
    uint64_t seed;
    int ticks;
    Buttons *buttons; /* of all seats, tick by tick; it has room for the longest episode */
} EpisodeLog;

typedef struct Environment {
    World world;
    Brain brains[MAX_SEATS];      /* zeroed for an agent */
    void *cache;                  /* the observations' */
    Random seeds;                 /* of the episodes to come */
    Progress progress[MAX_SEATS]; /* of each agent, if rewards are shaped */
    EpisodeLog log;
    EpisodeLog finished; /* the latest episode that has ended; 0 ticks if none has */
} Environment;

/* How many bytes one takes, at most. */
size_t environment_size(const BatchSetup *setup);
/* It has no episode until environment_seed. */
Environment environment_create(const BatchSetup *setup);
void environment_destroy(Environment *env);

/* Starts the first of a series of episodes. */
void environment_seed(Environment *env, const BatchSetup *setup, Random seeds);
/* If the episode has ended, its log is kept. */
void environment_start_next(Environment *env, const BatchSetup *setup);
/* Starts the round of that seed, and leaves the series alone. */
void environment_start(Environment *env, const BatchSetup *setup, uint64_t seed);

/* Plays one step on each agent's buttons, and with no agent left, the rest of the round. Returns
 * the seats that are still playing. */
SeatSet environment_play(Environment *env, const BatchSetup *setup, const uint8_t actions[]);

static inline bool environment_has_ended(const Environment *env, const BatchSetup *setup)
{
    return env->world.over || env->world.tick >= setup->max_ticks;
}

/* Asks the processor for what its next step needs, and for the Environment after it. */
static inline void environment_prefetch(const Environment *env, const BatchSetup *setup)
{
    setup->sensor.kit->prefetch(env->world.stage, env->world.state, env->cache);
    __builtin_prefetch(env->log.buttons + (size_t)env->log.ticks * (size_t)setup->all_seats);
    __builtin_prefetch(&env[1].world);
    __builtin_prefetch(&env[1].cache);
    __builtin_prefetch(&env[1].log);
}

/* One for each agent. */
void environment_observe(Environment *env, const BatchSetup *setup, uint8_t *observations);
Progress environment_progress(Environment *env, const BatchSetup *setup, int agent);
