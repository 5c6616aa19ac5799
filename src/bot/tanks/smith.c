/* Smith, the classic opponent: a planner that looks at one shell at a time, and three executors.
 * Dodging outranks attacking, which outranks approaching. Other bots are measured against it, so
 * its method and its numbers stay as they are. */
#include "bot/tanks/aim.h"
#include "bot/tanks/bots.h"
#include "bot/tanks/dodge.h"
#include "bot/tanks/gunnery.h"
#include "bot/tanks/party.h"
#include "bot/tanks/siege.h"
#include "bot/tanks/tracker.h"

enum {
    THREAT_INTERVAL = 10,
    ATTACK_INTERVAL = 80,
    ATTACK_RANGE = FIXED(120),
    CALM_TICKS = 50,
    WEAPON_INTERVAL = 20,
    MINE_RANGE = FIXED(60),
};

typedef struct Smith {
    Tracker tracker;
    Forecast forecast;
    CommandQueue dodge;
    CommandQueue attack;
    Approach approach;
    Party party;
    int attack_phase;
    int calm_from; /* the tick from which it attacks and approaches again */
} Smith;

static void look_for_threats(Smith *smith, const Sight *sight)
{
    Threat threat;
    forecast_make(&smith->forecast, sight, sight->state->launched, 0);
    if (forecast_find_threat(&smith->forecast, sight->self->pose, &threat)) {
        smith->dodge = dodge_plan(sight, &smith->forecast, &smith->party.field, &threat);
        smith->attack = (CommandQueue){0};
    }
}

static void look_for_a_shot(Smith *smith, const Sight *sight, const Tank *enemy)
{
    int turn = 0;
    if (sight->self->ammo > 0 && gunnery_can_hurt(sight, enemy) &&
        vec_within(enemy->pose.position, sight->self->pose.position, ATTACK_RANGE) &&
        (aim_straight(sight, SHELL_SHOT, enemy->pose, &turn) ||
         aim_bank(sight, SHELL_SHOT, enemy->pose, &turn))) {
        smith->attack = aim_commands(turn);
        /* It stays put until its next look has traced the new shell. */
        commands_push(&smith->attack, (TankCommand){0, THREAT_INTERVAL});
    }
}

/* A turn that has not ended by the next look is aimed afresh. */
static void look_to_use_weapon(Smith *smith, const Sight *sight, const Tank *enemy)
{
    int turn = 0;
    if (smith->attack.count == 0 || smith->attack.items[0].buttons & (BUTTON_LEFT | BUTTON_RIGHT)) {
        bool found = gunnery_aim(sight, &smith->party.field, enemy, &turn);
        smith->attack = found ? gunnery_commands(sight, turn) : (CommandQueue){0};
    }
}

static Buttons attack_or_approach(Smith *smith, const Sight *sight)
{
    int tick = sight->state->tick;
    const Tank *enemy = party_target(&smith->party, sight);
    Destination destination = party_destination(&smith->party, sight, enemy);
    bool is_done = !enemy && !stage_has_mode(sight->stage);
    if (!destination.urgent && (is_done || tick < smith->calm_from)) {
        return 0;
    }

    bool cannon = sight->self->weapon == WEAPON_CANNON;
    if (enemy && cannon && !destination.urgent && tick % ATTACK_INTERVAL == smith->attack_phase) {
        look_for_a_shot(smith, sight, enemy);
    } else if (enemy && !cannon && (tick + smith->attack_phase) % WEAPON_INTERVAL == 0) {
        look_to_use_weapon(smith, sight, enemy);
    }
    if (smith->attack.count == 0 && tick % THREAT_INTERVAL == 0) {
        smith->attack = siege_plan(sight, destination);
    }
    if (smith->attack.count > 0) {
        return commands_next(&smith->attack);
    }
    return approach_steer(&smith->approach, sight, &smith->forecast, &smith->party.field,
                          destination);
}

static Buttons think(void *mind, const Senses *senses)
{
    Smith *smith = mind;
    Sight sight = tracker_sight(&smith->tracker, senses);
    int tick = sight.state->tick;
    if (!tank_alive(sight.self)) {
        smith->dodge.count = 0;
        smith->attack.count = 0;
        party_forget(&smith->party);
        return 0;
    }
    if (tick == 0) {
        smith->attack_phase = random_below(sight.random, ATTACK_INTERVAL);
    }

    if (tick % THREAT_INTERVAL == 0) {
        look_for_threats(smith, &sight);
        party_look(&smith->party, &sight, MINE_RANGE);
    }
    if (smith->dodge.count > 0) {
        smith->calm_from = tick + 1 + CALM_TICKS;
        return party_overrule(&smith->party, &sight, commands_next(&smith->dodge), true);
    }
    return party_overrule(&smith->party, &sight, attack_or_approach(smith, &sight), false);
}

const Bot TANKS_SMITH_BOT = {
    .name = "smith",
    /* TRANSLATORS: A bot's name. */
    .title = N_("Smith"),
    .help = N_("Dodges, and banks its shots"),
    .mind_size = sizeof(Smith),
    .think = think,
};
