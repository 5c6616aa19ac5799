/* Cadet, for beginners: it has Smith's skills, but notices a shell late, aims loosely, takes no
 * bank shots and sometimes dodges the wrong way. */
#include "bot/tanks/aim.h"
#include "bot/tanks/bots.h"
#include "bot/tanks/dodge.h"
#include "bot/tanks/gunnery.h"
#include "bot/tanks/party.h"
#include "bot/tanks/siege.h"
#include "bot/tanks/tracker.h"

enum {
    REACTION_TICKS = TICKS_PER_SECOND * 3 / 10,
    LOOK_INTERVAL = 10,
    WRONG_WAY_PER_CENT = 30,
    ATTACK_RANGE = FIXED(180),
    AIM_ERROR = 14, /* degrees either way */
    WEAPON_AIM_ERROR = 4,
    MIN_RELOAD_TICKS = 120,
    MAX_RELOAD_TICKS = 200,
    CALM_TICKS = 60,
};

typedef struct TanksCadet {
    int newest_id_then[REACTION_TICKS]; /* a ring: the last shell fired, on each recent tick */
    Tracker tracker;
    Forecast forecast;
    CommandQueue commands;
    bool dodging;
    Approach approach;
    Party party;
    int calm_from;
    int loaded_from;
    int sighted_ticks; /* how long the enemy has been in a clear line */
} TanksCadet;

/* The newest shell that has been in the air for long enough to be noticed. */
static int newest_noticed_id(TanksCadet *cadet, const TanksState *state)
{
    int *slot = &cadet->newest_id_then[state->tick % REACTION_TICKS];
    int noticed = *slot;
    *slot = state->launched;
    return noticed;
}

static void reverse_gears(CommandQueue *plan)
{
    for (int i = 0; i < plan->count; i++) {
        if (plan->items[i].buttons & (BUTTON_UP | BUTTON_DOWN)) {
            plan->items[i].buttons ^= BUTTON_UP | BUTTON_DOWN;
        }
    }
}

static void look_for_threats(TanksCadet *cadet, const Sight *sight, int newest_id)
{
    Threat threat;
    forecast_make(&cadet->forecast, sight, newest_id, REACTION_TICKS);
    if (cadet->dodging || !forecast_find_threat(&cadet->forecast, sight->self->pose, &threat)) {
        return;
    }

    cadet->commands = dodge_plan(sight, &cadet->forecast, &cadet->party.field, &threat);
    cadet->dodging = true;
    cadet->calm_from = sight->state->tick + CALM_TICKS;
    if (random_chance(sight->random, WRONG_WAY_PER_CENT)) {
        reverse_gears(&cadet->commands);
    }
}

static bool find_shot(const TanksCadet *cadet, const Sight *sight, const Tank *enemy, int *turn)
{
    if (sight->self->weapon != WEAPON_CANNON) {
        return gunnery_aim(sight, &cadet->party.field, enemy, turn);
    }
    return vec_within(enemy->pose.position, sight->self->pose.position, ATTACK_RANGE) &&
           gunnery_can_hurt(sight, enemy) && aim_straight(sight, SHELL_SHOT, enemy->pose, turn);
}

static void look_for_a_shot(TanksCadet *cadet, const Sight *sight, const Tank *enemy)
{
    int tick = sight->state->tick;
    int turn = 0;
    bool sighted = find_shot(cadet, sight, enemy, &turn);
    cadet->sighted_ticks = sighted ? cadet->sighted_ticks + LOOK_INTERVAL : 0;

    if (cadet->sighted_ticks > REACTION_TICKS && tick >= cadet->loaded_from) {
        int error = sight->self->weapon == WEAPON_CANNON ? AIM_ERROR : WEAPON_AIM_ERROR;
        cadet->commands =
            gunnery_commands(sight, turn + random_between(sight->random, -error, error));
        cadet->loaded_from =
            tick + random_between(sight->random, MIN_RELOAD_TICKS, MAX_RELOAD_TICKS);
    }
}

static Buttons choose(TanksCadet *cadet, const Sight *sight, bool looking)
{
    if (cadet->commands.count > 0) {
        return commands_next(&cadet->commands);
    }
    cadet->dodging = false;

    const Tank *enemy = party_target(&cadet->party, sight);
    Destination destination = party_destination(&cadet->party, sight, enemy);
    bool is_done = !enemy && !stage_has_mode(sight->stage);
    if (!destination.urgent && (is_done || sight->state->tick < cadet->calm_from)) {
        return 0;
    }
    if (enemy && looking) {
        look_for_a_shot(cadet, sight, enemy);
    }
    if (cadet->commands.count == 0 && looking) {
        cadet->commands = siege_plan(sight, destination);
    }
    return approach_steer(&cadet->approach, sight, &cadet->forecast, &cadet->party.field,
                          destination);
}

static Buttons think(void *mind, const Senses *senses)
{
    TanksCadet *cadet = mind;
    Sight sight = tracker_sight(&cadet->tracker, senses);
    if (!tank_alive(sight.self)) {
        cadet->commands.count = 0;
        cadet->sighted_ticks = 0;
        party_forget(&cadet->party);
        return 0;
    }

    int newest_id = newest_noticed_id(cadet, sight.state);
    bool looking = sight.state->tick % LOOK_INTERVAL == 0;
    if (looking) {
        look_for_threats(cadet, &sight, newest_id);
        /* It keeps only its own mines in mind. */
        party_look(&cadet->party, &sight, 0);
    }
    Buttons buttons = choose(cadet, &sight, looking);
    return party_overrule(&cadet->party, &sight, buttons, cadet->dodging);
}

const Bot TANKS_CADET_BOT = {
    .name = "cadet",
    /* TRANSLATORS: A bot's name. */
    .title = N_("Cadet"),
    .help = N_("Reacts late, aims loosely"),
    .mind_size = sizeof(TanksCadet),
    .think = think,
};
