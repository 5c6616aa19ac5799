#include "batch/environment.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* A tick writes all MAX_SEATS, and the next one overwrites those that are not in use. */
static size_t log_size(const BatchSetup *setup)
{
    return (size_t)setup->max_ticks * (size_t)setup->all_seats + MAX_SEATS;
}

size_t environment_size(const BatchSetup *setup)
{
    size_t size = sizeof(Environment) + setup->stage_size + setup->match.game->state_size +
                  setup->sensor.kit->cache_size + 2 * log_size(setup);
    for (int seat = 0; seat < setup->all_seats; seat++) {
        size += setup->bots[seat] ? setup->bots[seat]->mind_size : 0;
    }
    return size;
}

Environment environment_create(const BatchSetup *setup)
{
    Environment env = {
        .world = world_create(setup->match.game),
        .cache = memory_zeroed(setup->sensor.kit->cache_size),
        .log.buttons = memory_uninitialized(log_size(setup)),
        .finished.buttons = memory_uninitialized(log_size(setup)),
    };
    RoundSetup round = batch_setup_round(setup, 0);
    world_start(&env.world, &round);
    for (int seat = 0; seat < setup->all_seats; seat++) {
        env.brains[seat] = setup->bots[seat] ? brain_create(setup->bots[seat]) : (Brain){0};
    }
    return env;
}

void environment_destroy(Environment *env)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        brain_destroy(&env->brains[seat]);
    }
    world_destroy(&env->world);
    free(env->cache);
    free(env->log.buttons);
    free(env->finished.buttons);
}

Progress environment_progress(Environment *env, const BatchSetup *setup, int agent)
{
    return setup->sensor.kit->progress(&(Viewpoint){
        env->world.stage, env->world.state, setup->agent_seats[agent], .cache = env->cache});
}

void environment_start(Environment *env, const BatchSetup *setup, uint64_t seed)
{
    RoundSetup round = batch_setup_round(setup, seed);
    world_restart(&env->world, &round);
    sensor_begin_round(&setup->sensor, &env->world, env->cache);
    env->log.seed = seed;
    env->log.ticks = 0;

    for (int seat = 0; seat < setup->all_seats; seat++) {
        if (setup->bots[seat]) {
            brain_reset(&env->brains[seat], seat, round.seed);
        }
    }
    for (int agent = 0; setup->is_shaped && agent < setup->agent_count; agent++) {
        env->progress[agent] = environment_progress(env, setup, agent);
    }
}

/* `--seed` takes 63 bits. */
void environment_start_next(Environment *env, const BatchSetup *setup)
{
    if (environment_has_ended(env, setup)) {
        EpisodeLog spare = env->finished;
        env->finished = env->log;
        env->log = spare;
    }
    environment_start(env, setup, random_next(&env->seeds) >> 1);
}

void environment_seed(Environment *env, const BatchSetup *setup, Random seeds)
{
    env->seeds = seeds;
    environment_start_next(env, setup);
}

static void play_tick(Environment *env, const BatchSetup *setup, Buttons buttons[MAX_SEATS])
{
    for (int seat = 0; setup->agent_count < setup->all_seats && seat < setup->all_seats; seat++) {
        if (setup->bots[seat]) {
            buttons[seat] =
                brain_think(&env->brains[seat], &env->world) & setup->match.game->buttons;
        }
    }
    memcpy(env->log.buttons + (size_t)env->log.ticks++ * (size_t)setup->all_seats, buttons,
           MAX_SEATS);
    world_step(&env->world, buttons, NULL);
}

static void play_until(Environment *env, const BatchSetup *setup, Buttons buttons[MAX_SEATS],
                       int end)
{
    end = int_min(end, setup->max_ticks);
    while (!env->world.over && env->world.tick < end) {
        play_tick(env, setup, buttons);
    }
}

/* Where players take turns, an action is a tap of its lowest button at the start of one, since an
 * external bot may name only one. Only a built-in bot has anything to do on the later ticks. */
static void play_turn(Environment *env, const BatchSetup *setup, Buttons taps[MAX_SEATS])
{
    int end = world_next_decision(&env->world);
    if (setup->agent_count < setup->all_seats || end > setup->max_ticks) {
        play_tick(env, setup, taps);
        play_until(env, setup, (Buttons[MAX_SEATS]){0}, end);
        return;
    }

    Buttons *logged = env->log.buttons + (size_t)env->log.ticks * (size_t)setup->all_seats;
    memset(logged, 0, (size_t)(end - env->log.ticks) * (size_t)setup->all_seats);
    memcpy(logged, taps, MAX_SEATS);
    env->log.ticks = end;
    world_play_turn(&env->world, taps, end);
}

SeatSet environment_play(Environment *env, const BatchSetup *setup, const uint8_t actions[])
{
    const Game *game = setup->match.game;
    Buttons held[MAX_SEATS] = {0};
    Buttons released[MAX_SEATS] = {0};
    for (int agent = 0; agent < setup->agent_count; agent++) {
        Buttons pressed = actions[agent] & game->buttons;
        held[setup->agent_seats[agent]] =
            game->next_decision ? pressed & (Buttons)-pressed : pressed;
    }

    if (game->next_decision) {
        play_turn(env, setup, held);
    } else {
        play_until(env, setup, held, env->world.tick + setup->frame_skip);
    }

    SeatSet playing = setup->sensor.kit->playing(env->world.stage, env->world.state);
    if (playing & setup->agents) {
        return playing;
    }
    play_until(env, setup, released, setup->max_ticks);
    return setup->sensor.kit->playing(env->world.stage, env->world.state);
}

void environment_observe(Environment *env, const BatchSetup *setup, uint8_t *observations)
{
    const Sensor *sensor = &setup->sensor;
    Viewpoint viewpoint = {env->world.stage, env->world.state, 0, &sensor->format, env->cache};
    for (int agent = 0; agent < setup->agent_count; agent++, observations += sensor->size) {
        viewpoint.seat = setup->agent_seats[agent];
        sensor->method->observe(&viewpoint, observations);
    }
}
