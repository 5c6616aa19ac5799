/* The workload for measuring libbankshot: agents in both seats press buttons at random, with
 * observations and resets included, and one tick or one move to a step.
 *
 *     bench_batch GAME STEPS [THREADS [ENVS [OBSERVATION [PRESET [NAME=VALUE...]]]]]
 *
 * It prints the agent-steps that it has taken, the episodes that have ended, and the agent-steps a
 * second. To count instructions, run it under callgrind, collecting inside bankshot_step alone. */
#include "base/memory.h"
#include "base/random.h"
#include "batch/bankshot.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    AGENTS = 2,
    USUAL_ENVS = 256,
    /* Actions are drawn before the clock starts, and each step takes a run of them. */
    ACTION_POOL = 1 << 16,
};

static double seconds_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Where a step is a move, an action is one of the four directions. Otherwise it is any buttons. */
static uint8_t *draw_actions(const BankshotLayout *layout, size_t count, Random *random)
{
    uint8_t *actions = memory_uninitialized(count);
    for (size_t i = 0; i < count; i++) {
        int bits = layout->frame_skip == 0 ? BANKSHOT_UP << random_below(random, 4)
                                           : random_below(random, UINT8_MAX + 1);
        actions[i] = (uint8_t)(bits & layout->buttons);
    }
    return actions;
}

static void measure(BankshotBatch *batch, long steps)
{
    BankshotLayout layout = bankshot_layout(batch);
    size_t agents = (size_t)layout.envs * AGENTS;
    Random random = random_stream(1, 0);
    uint8_t *actions = draw_actions(&layout, ACTION_POOL + agents, &random);
    BankshotStep out = {
        .observations = memory_zeroed_array(agents, layout.observation.size),
        .rewards = memory_zeroed_array(agents, sizeof(float)),
        .terminated = memory_zeroed_array(agents, sizeof(bool)),
        .truncated = memory_zeroed_array(agents, sizeof(bool)),
        .final_observations = memory_zeroed_array(agents, layout.observation.size),
    };

    long episodes = 0;
    double seconds = 0;
    for (long step = 0; step < steps; step++) {
        const uint8_t *pressed = actions + random_below(&random, ACTION_POOL);
        double start = seconds_now();
        bankshot_step(batch, pressed, &out);
        seconds += seconds_now() - start;
        for (size_t first = 0; first < agents; first += AGENTS) {
            episodes += out.terminated[first] | out.truncated[first];
        }
    }
    double agent_steps = (double)steps * (double)agents;
    printf("%.0f %ld %.0f\n", agent_steps, episodes, agent_steps / seconds);

    free(actions);
    free(out.observations);
    free(out.rewards);
    free(out.terminated);
    free(out.truncated);
    free(out.final_observations);
}

int main(int argc, char *argv[])
{
    long steps = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
    if (steps < 1) {
        fputs("usage: bench_batch GAME STEPS [THREADS [ENVS [OBSERVATION [PRESET "
              "[NAME=VALUE...]]]]]\n",
              stderr);
        return 2;
    }

    BankshotConfig config = {
        .game = argv[1],
        .threads = argc > 3 ? (int)strtol(argv[3], NULL, 10) : 1,
        .envs = argc > 4 ? (int)strtol(argv[4], NULL, 10) : USUAL_ENVS,
        .observation = argc > 5 ? argv[5] : NULL,
        .rules = argc > 6 ? argv[6] : NULL,
        .options = argc > 7 ? (const char *const *)argv + 7 : NULL,
        .players = (const char *const[]){"agent", "agent", NULL},
        .seed = 1,
        .frame_skip = 1,
    };
    BankshotError error;
    BankshotBatch *batch = bankshot_create(&config, &error);
    if (!batch) {
        fprintf(stderr, "%s\n", error.text);
        return 2;
    }
    measure(batch, steps);
    bankshot_destroy(batch);
    return 0;
}
