#include "support/dodge_trial.h"

#include "game/tanks/walls.h"
#include "support/arena.h"

enum {
    SURVIVAL_TICKS = 3 * TICKS_PER_SECOND,
    TRIAL_STREAM = 99
};

/* Walks from the bot toward the shooter, and fails if a wall or the enemy is in the way. */
static bool find_muzzle(const Arena *arena, Angle toward_shooter, int distance, Vec *muzzle)
{
    Vec step = angle_direction(toward_shooter);
    *muzzle = arena->state.tanks[0].pose.position;
    for (int walked = 0; walked < distance; walked++) {
        WallHit hit;
        if (walls_sweep(&arena->stage.maze, *muzzle, step, SHELL_RADIUS, &hit)) {
            return false;
        }
        *muzzle = vec_add(*muzzle, step);
        if (circle_hits_hull(*muzzle, SHELL_RADIUS, arena->state.tanks[1].pose)) {
            return false;
        }
    }
    return true;
}

static bool survives(Arena *arena, Brain *brain, Vec muzzle, Angle heading, int head_start)
{
    World world = {&TANKS_GAME, &arena->stage, &arena->state};
    for (int tick = 0; tick < head_start; tick++) {
        brain_think(brain, &world);
        arena_run(arena, 0, 1);
    }

    arena_add_shell(arena, 1, muzzle, heading);
    for (int tick = 0; tick < SURVIVAL_TICKS; tick++) {
        arena_run(arena, brain_think(brain, &world), 1);
    }
    return tank_alive(&arena->state.tanks[0]);
}

int dodge_trial_survivals(DodgeTrial trial, int tries)
{
    RoundSetup setup = {tanks_rules("slide=off"), .seat_count = 2};
    Brain brain = brain_create(trial.bot);
    int survivals = 0;

    for (; tries > 0; setup.seed++) {
        Arena arena = {0};
        Random random = random_stream(setup.seed, TRIAL_STREAM);
        tanks_start(&arena.stage, &arena.state, &setup);
        arena.state.tanks[0].pose.heading = random_below(&random, FULL_TURN);

        Vec muzzle;
        Angle toward_shooter = random_below(&random, FULL_TURN);
        if (find_muzzle(&arena, toward_shooter, trial.distance, &muzzle)) {
            brain_reset(&brain, 0, setup.seed);
            survivals += survives(&arena, &brain, muzzle, angle_add(toward_shooter, HALF_TURN),
                                  random_between(&random, 0, trial.max_head_start));
            tries--;
        }
    }
    brain_destroy(&brain);
    return survivals;
}
