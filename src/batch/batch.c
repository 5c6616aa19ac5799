#include "batch/batch.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

_Static_assert((int)BANKSHOT_MAX_SEATS == MAX_SEATS && (int)BANKSHOT_UP == BUTTON_UP &&
                   (int)BANKSHOT_DOWN == BUTTON_DOWN && (int)BANKSHOT_LEFT == BUTTON_LEFT &&
                   (int)BANKSHOT_RIGHT == BUTTON_RIGHT && (int)BANKSHOT_FIRE == BUTTON_FIRE &&
                   (int)BANKSHOT_RUN == BUTTON_RUN,
               "the public header repeats these");

static const uint64_t MAX_BATCH_SIZE = UINT64_C(256) << 30;

const char *bankshot_version(void)
{
    return BANKSHOT_VERSION;
}

bool batch_fail(const Error *cause, BankshotError *error)
{
    if (error) {
        snprintf(error->text, sizeof error->text, "%s", cause->text);
    }
    return false;
}

bool batch_check_env(const BankshotBatch *batch, int env, BankshotError *error)
{
    if (env >= 0 && env < batch->setup.envs) {
        return true;
    }
    Error cause;
    error_set(&cause, "env must be from 0 to %d, not %d", batch->setup.envs - 1, env);
    return batch_fail(&cause, error);
}

/* Running out of memory later would end the caller's process, so all of it is asked for first. */
static bool check_memory(const BatchSetup *setup, Error *error)
{
    uint64_t size = (uint64_t)environment_size(setup) * (uint64_t)setup->envs;
    void *volatile trial =
        size <= MAX_BATCH_SIZE && size <= SIZE_MAX / 2 ? malloc((size_t)size) : NULL;
    bool fits = trial != NULL;
    free(trial);
    return fits || error_set(error,
                             "%d envs need up to %.1f GiB of memory, which is not to be had; lower "
                             "envs or max_ticks",
                             setup->envs, (double)size / (1 << 30));
}

BankshotBatch *bankshot_create(const BankshotConfig *config, BankshotError *error)
{
    Error cause;
    BatchSetup setup;
    if (!batch_setup_read(config, &setup, &cause)) {
        batch_fail(&cause, error);
        return NULL;
    }
    Workers *workers = check_memory(&setup, &cause)
                           ? workers_create(int_min(setup.threads, setup.envs), &cause)
                           : NULL;
    if (!workers) {
        batch_setup_free(&setup);
        batch_fail(&cause, error);
        return NULL;
    }

    BankshotBatch *batch = memory_zeroed(sizeof *batch);
    *batch = (BankshotBatch){setup, memory_zeroed_array((size_t)setup.envs, sizeof(Environment)),
                             workers};
    for (int env = 0; env < setup.envs; env++) {
        batch->envs[env] = environment_create(&setup);
    }
    bankshot_reset(batch, &config->seed);
    return batch;
}

void bankshot_destroy(BankshotBatch *batch)
{
    if (!batch) {
        return;
    }
    workers_destroy(batch->workers);
    for (int env = 0; env < batch->setup.envs; env++) {
        environment_destroy(&batch->envs[env]);
    }
    free(batch->envs);
    batch_setup_free(&batch->setup);
    free(batch);
}

static BankshotFormat publish_format(const Sensor *sensor)
{
    const ObservationFormat *format = &sensor->format;
    return (BankshotFormat){
        format->is_float, format->rank, {format->shape[0], format->shape[1], format->shape[2]},
        format->low,      format->high, sensor->size};
}

BankshotLayout bankshot_layout(const BankshotBatch *batch)
{
    const BatchSetup *setup = &batch->setup;
    BankshotLayout layout = {
        .envs = setup->envs,
        .agents = setup->agent_count,
        .seats = setup->match.seat_count,
        .buttons = setup->match.game->buttons,
        .frame_skip = setup->match.game->next_decision ? 0 : setup->frame_skip,
        .view = setup->view,
        .observation_version = OBSERVATION_VERSION,
        .observation = publish_format(&setup->sensor),
    };
    for (int agent = 0; agent < setup->agent_count; agent++) {
        layout.agent_seats[agent] = setup->agent_seats[agent];
    }
    return layout;
}

static void reset(BankshotBatch *batch, int index, const uint64_t *seed, int stream)
{
    Environment *env = &batch->envs[index];
    if (seed) {
        environment_seed(env, &batch->setup, random_stream(*seed, (uint64_t)stream));
    } else if (env->world.tick > 0 || batch->setup.defer_reset) {
        environment_start_next(env, &batch->setup);
    }
}

void bankshot_reset(BankshotBatch *batch, const uint64_t *seed)
{
    for (int env = 0; env < batch->setup.envs; env++) {
        reset(batch, env, seed, env);
    }
}

bool bankshot_reset_env(BankshotBatch *batch, int env, const uint64_t *seed, BankshotError *error)
{
    if (!batch_check_env(batch, env, error)) {
        return false;
    }
    reset(batch, env, seed, 0);
    return true;
}

static bool choose_sensor(const BankshotBatch *batch, const char *observation, Sensor *sensor,
                          BankshotError *error)
{
    Error cause;
    RoundSetup round = batch_setup_round(&batch->setup, batch->envs[0].log.seed);
    return sensor_choose(&round, &batch->envs[0].world, observation ? observation : "",
                         batch->setup.view, sensor, &cause) ||
           batch_fail(&cause, error);
}

bool bankshot_format(const BankshotBatch *batch, const char *observation, BankshotFormat *format,
                     BankshotError *error)
{
    Sensor sensor;
    if (!choose_sensor(batch, observation, &sensor, error)) {
        return false;
    }
    *format = publish_format(&sensor);
    return true;
}

bool bankshot_look(BankshotBatch *batch, int env, int agent, const char *observation, void *out,
                   BankshotError *error)
{
    Sensor sensor;
    if (!batch_check_env(batch, env, error) || !choose_sensor(batch, observation, &sensor, error)) {
        return false;
    }
    if (agent < 0 || agent >= batch->setup.agent_count) {
        Error cause;
        error_set(&cause, "agent must be from 0 to %d, not %d", batch->setup.agent_count - 1,
                  agent);
        return batch_fail(&cause, error);
    }

    sensor_observe(&sensor, &batch->envs[env].world, batch->setup.agent_seats[agent],
                   batch->envs[env].cache, out);
    return true;
}
