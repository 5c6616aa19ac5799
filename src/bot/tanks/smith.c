/* Smith, the classic opponent: a planner that looks at one shell at a time, and three executors.
 * Dodging outranks attacking, which outranks approaching. Other bots are measured against it, so
 * its method and its numbers stay as they are. */
#include "bot/tanks/aim.h"
#include "bot/tanks/approach.h"
#include "bot/tanks/bots.h"
#include "bot/tanks/dodge.h"

enum {
    THREAT_INTERVAL = 10,
    ATTACK_INTERVAL = 80,
    ATTACK_RANGE = FIXED(120),
    CALM_TICKS = 50,
};

typedef struct Smith {
    Forecast forecast;
    CommandQueue dodge;
    CommandQueue attack;
    Approach approach;
    int attack_phase;
    int calm_from; /* the tick from which it attacks and approaches again */
} Smith;

static void look_for_threats(Smith *smith, const Sight *sight)
{
    Threat threat;
    forecast_make(&smith->forecast, sight, sight->state->launched);
    if (forecast_find_threat(&smith->forecast, sight->self->pose, &threat)) {
        smith->dodge = dodge_plan(sight, &smith->forecast, &threat);
        smith->attack = (CommandQueue){0};
    }
}

static void look_for_a_shot(Smith *smith, const Sight *sight, Pose enemy)
{
    int turn = 0;
    if (sight->self->ammo > 0 &&
        vec_within(enemy.position, sight->self->pose.position, ATTACK_RANGE) &&
        (aim_straight(sight, enemy, &turn) || aim_bank(sight, enemy, &turn))) {
        smith->attack = aim_commands(turn);
        /* It stays put until its next look has traced the new shell. */
        commands_push(&smith->attack, (Command){0, THREAT_INTERVAL});
    }
}

static Buttons think(void *mind, const Senses *senses)
{
    Smith *smith = mind;
    Sight sight = sight_from(senses);
    int tick = sight.state->tick;
    if (!tank_alive(sight.self)) {
        return 0;
    }
    if (tick == 0) {
        smith->attack_phase = random_below(sight.random, ATTACK_INTERVAL);
    }

    if (tick % THREAT_INTERVAL == 0) {
        look_for_threats(smith, &sight);
    }
    if (smith->dodge.count > 0) {
        smith->calm_from = tick + 1 + CALM_TICKS;
        return commands_next(&smith->dodge);
    }

    const Tank *enemy = sight_nearest_enemy(&sight);
    if (!enemy || tick < smith->calm_from) {
        return 0;
    }
    if (tick % ATTACK_INTERVAL == smith->attack_phase) {
        look_for_a_shot(smith, &sight, enemy->pose);
    }
    if (smith->attack.count > 0) {
        return commands_next(&smith->attack);
    }
    return approach_steer(&smith->approach, &sight, &smith->forecast, enemy->pose.position);
}

const Bot TANKS_SMITH_BOT = {
    .name = "smith",
    .title = "Smith",
    .help = "Dodges, and banks its shots",
    .mind_size = sizeof(Smith),
    .think = think,
};
