/* A copy of one environment, for search. The stage is not in it, since it follows from the seed. */
#include "base/memory.h"
#include "batch/batch.h"

#include <stdlib.h>
#include <string.h>

struct BankshotState {
    Hash identity; /* of its batch's setup */
    /* A bot's mind may point into itself and into the world, so it is good only at the addresses
     * that it was saved from. */
    World world;
    Brain brains[MAX_SEATS];
    Random seeds;
    uint64_t seed;
    int ticks;
    bool has_ended;
    size_t state_size;
    Buffer bytes; /* the state, the log, and each mind */
};

BankshotState *bankshot_state_create(void)
{
    return memory_zeroed(sizeof(BankshotState));
}

void bankshot_state_destroy(BankshotState *state)
{
    if (state) {
        buffer_free(&state->bytes);
    }
    free(state);
}

bool bankshot_save(const BankshotBatch *batch, int env, BankshotState *state, BankshotError *error)
{
    if (!batch_check_env(batch, env, error)) {
        return false;
    }

    const BatchSetup *setup = &batch->setup;
    const Environment *source = &batch->envs[env];
    *state = (BankshotState){
        setup->identity,
        source->world,
        .seeds = source->seeds,
        .seed = source->log.seed,
        .ticks = source->log.ticks,
        .has_ended = environment_has_ended(source, setup),
        .state_size = world_used_size(&source->world),
        .bytes = {state->bytes.data, 0, state->bytes.capacity},
    };
    memcpy(state->brains, source->brains, sizeof state->brains);

    buffer_append(&state->bytes, source->world.state, state->state_size);
    buffer_append(&state->bytes, source->log.buttons,
                  (size_t)state->ticks * (size_t)setup->all_seats);
    for (int seat = 0; seat < setup->all_seats; seat++) {
        if (setup->bots[seat]) {
            buffer_append(&state->bytes, source->brains[seat].mind, setup->bots[seat]->mind_size);
        }
    }
    return true;
}

static bool check_fit(const BatchSetup *setup, const BankshotState *state, Error *error)
{
    if (state->bytes.size == 0) {
        return error_set(error, "nothing has been saved in the state");
    }
    if (state->identity != setup->identity) {
        return error_set(error,
                         "the state is from a batch with another game, rules, level or players");
    }
    /* An episode that is under way needs a tick to end on. */
    return state->ticks + !state->has_ended <= setup->max_ticks ||
           error_set(error, "the state is at tick %d, and this batch's max_ticks is %d",
                     state->ticks, setup->max_ticks);
}

static void restore_bots(Environment *env, const BatchSetup *setup, const BankshotState *state,
                         const uint8_t *minds)
{
    bool is_same_world =
        state->world.stage == env->world.stage && state->world.state == env->world.state;
    for (int seat = 0; seat < setup->all_seats; seat++) {
        Brain *brain = &env->brains[seat];
        if (!brain->bot) {
            continue;
        }
        if (is_same_world && state->brains[seat].mind == brain->mind) {
            memcpy(brain->mind, minds, brain->bot->mind_size);
        } else {
            memset(brain->mind, 0, brain->bot->mind_size);
        }
        brain->random = state->brains[seat].random;
        minds += brain->bot->mind_size;
    }
}

bool bankshot_restore(BankshotBatch *batch, int env, const BankshotState *state,
                      BankshotError *error)
{
    Error cause;
    const BatchSetup *setup = &batch->setup;
    if (!batch_check_env(batch, env, error)) {
        return false;
    }
    if (!check_fit(setup, state, &cause)) {
        return batch_fail(&cause, error);
    }

    Environment *target = &batch->envs[env];
    if (target->log.seed != state->seed) {
        environment_start(target, setup, state->seed);
    }
    size_t log_size = (size_t)state->ticks * (size_t)setup->all_seats;
    memcpy(target->world.state, state->bytes.data, state->state_size);
    memcpy(target->log.buttons, state->bytes.data + state->state_size, log_size);
    restore_bots(target, setup, state, state->bytes.data + state->state_size + log_size);

    target->world.tick = state->ticks;
    target->world.over = state->world.over;
    target->log.ticks = state->ticks;
    target->seeds = state->seeds;
    for (int agent = 0; setup->is_shaped && agent < setup->agent_count; agent++) {
        target->progress[agent] = environment_progress(target, setup, agent);
    }
    return true;
}
