/* Steps and observes all the environments of a batch, shared out among its threads. */
#include "batch/batch.h"
#include "batch/rewards.h"

#include <string.h>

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

static void fill(void *all, int byte, size_t first, size_t count, size_t size)
{
    if (all) {
        memset((char *)all + first * size, byte, count * size);
    }
}

/* Most steps bring no reward and end nothing, so that is written for many agents at once. */
static void write_usual(const BankshotStep *out, size_t first, size_t count)
{
    fill(out->rewards, 0, first, count, sizeof *out->rewards);
    fill(out->results, 0, first, count, sizeof *out->results);
    fill(out->terminated, false, first, count, sizeof *out->terminated);
    fill(out->truncated, false, first, count, sizeof *out->truncated);
    fill(out->playing, true, first, count, sizeof *out->playing);
}

static void write_playing(bool *all, size_t first, const BatchSetup *setup, SeatSet seats)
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

static void end_episode(const BankshotStep *out, size_t first, const BatchSetup *setup,
                        Environment *env, SeatSet playing)
{
    Ending ending = rewards_judge(env, setup, playing);
    write_rewards(out, first, setup, env, ending);
    fill(ending.truncated ? out->truncated : out->terminated, true, first,
         (size_t)setup->agent_count, sizeof(bool));
    observe_into(setup, env, first, out->final_observations);
    if (setup->defer_reset) {
        write_playing(out->playing, first, setup, playing);
    } else {
        environment_start_next(env, setup);
    }
}

/* `first` is the index of its first agent in the caller's arrays. */
static void step_env(const StepJob *job, const BatchSetup *setup, Environment *env, size_t first)
{
    if (environment_has_ended(env, setup)) {
        environment_start_next(env, setup);
        return;
    }

    SeatSet playing = environment_play(env, setup, job->actions + first);
    if (environment_has_ended(env, setup)) {
        end_episode(&job->out, first, setup, env, playing);
        return;
    }
    if (setup->is_shaped) {
        write_rewards(&job->out, first, setup, env, (Ending){0});
    }
    if (setup->agents & ~playing) {
        write_playing(job->out.playing, first, setup, playing);
    }
}

static void step_range(void *context, int first, int end)
{
    const StepJob *job = context;
    const BatchSetup *setup = &job->batch->setup;
    size_t agents = (size_t)setup->agent_count;
    write_usual(&job->out, (size_t)first * agents, (size_t)(end - first) * agents);

    for (int index = first; index < end; index++) {
        Environment *env = &job->batch->envs[index];
        if (setup->sensor.kit->prefetch && index + 2 < end) {
            environment_prefetch(env + 1, setup);
        }
        step_env(job, setup, env, (size_t)index * agents);
        observe_into(setup, env, (size_t)index * agents, job->out.observations);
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
