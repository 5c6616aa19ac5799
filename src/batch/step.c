/* Steps and observes all the environments of a batch, shared out among its threads. */
#include "batch/batch.h"
#include "batch/rewards.h"

typedef struct StepJob {
    BankshotBatch *batch;
    const uint8_t *actions;
    BankshotStep out;
} StepJob;

static void observe_into(const BatchSetup *setup, Environment *env, size_t first, void *all)
{
    if (all) {
        environment_observe(env, setup, (uint8_t *)all + first * setup->sensor.size);
    }
}

static void write_flags(bool *all, size_t first, const BatchSetup *setup, SeatSet seats)
{
    for (int agent = 0; all && agent < setup->agent_count; agent++) {
        all[first + (size_t)agent] = seats & seat_bit(setup->agent_seats[agent]);
    }
}

static void write_rewards(const BankshotStep *out, size_t first, const BatchSetup *setup,
                          Environment *env, Ending ending)
{
    for (int agent = 0; agent < setup->agent_count; agent++) {
        SeatSet seat = seat_bit(setup->agent_seats[agent]);
        int result = (bool)(ending.winners & seat) - (bool)(ending.losers & seat);
        float shaped = setup->is_shaped ? rewards_take_shaped(env, setup, agent) : 0;
        if (out->results) {
            out->results[first + (size_t)agent] = (int8_t)result;
        }
        if (out->rewards) {
            out->rewards[first + (size_t)agent] = (float)result + shaped;
        }
    }
}

static void start_deferred(const BankshotStep *out, size_t first, const BatchSetup *setup,
                           Environment *env)
{
    environment_start_next(env, setup);
    for (size_t i = first; i < first + (size_t)setup->agent_count; i++) {
        if (out->results) {
            out->results[i] = 0;
        }
        if (out->rewards) {
            out->rewards[i] = 0;
        }
    }
    write_flags(out->terminated, first, setup, 0);
    write_flags(out->truncated, first, setup, 0);
    write_flags(out->playing, first, setup, ALL_SEATS);
    observe_into(setup, env, first, out->observations);
}

static void step_env(const StepJob *job, int index)
{
    const BatchSetup *setup = &job->batch->setup;
    const BankshotStep *out = &job->out;
    Environment *env = &job->batch->envs[index];
    size_t first = (size_t)index * (size_t)setup->agent_count;
    if (environment_has_ended(env, setup)) {
        start_deferred(out, first, setup, env);
        return;
    }

    SeatSet playing = environment_play(env, setup, job->actions + first);
    bool has_ended = environment_has_ended(env, setup);
    Ending ending = has_ended ? rewards_judge(env, setup, playing) : (Ending){0};
    write_rewards(out, first, setup, env, ending);
    write_flags(out->terminated, first, setup, has_ended && !ending.truncated ? ALL_SEATS : 0);
    write_flags(out->truncated, first, setup, ending.truncated ? ALL_SEATS : 0);
    write_flags(out->playing, first, setup, has_ended ? ALL_SEATS : playing);

    if (has_ended) {
        observe_into(setup, env, first, out->final_observations);
        if (!setup->defer_reset) {
            environment_start_next(env, setup);
        }
    }
    observe_into(setup, env, first, out->observations);
}

static void step_range(void *job, int first, int end)
{
    for (int env = first; env < end; env++) {
        step_env(job, env);
    }
}

void bankshot_step(BankshotBatch *batch, const uint8_t *actions, const BankshotStep *out)
{
    StepJob job = {batch, actions, out ? *out : (BankshotStep){0}};
    workers_run(batch->workers, step_range, &job, batch->setup.envs);
}

static void observe_range(void *context, int first, int end)
{
    const StepJob *job = context;
    const BatchSetup *setup = &job->batch->setup;
    for (int env = first; env < end; env++) {
        observe_into(setup, &job->batch->envs[env], (size_t)env * (size_t)setup->agent_count,
                     job->out.observations);
    }
}

void bankshot_observe(BankshotBatch *batch, void *observations)
{
    StepJob job = {batch, .out.observations = observations};
    workers_run(batch->workers, observe_range, &job, batch->setup.envs);
}
