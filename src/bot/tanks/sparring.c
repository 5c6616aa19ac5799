/* Three bots with styles unlike Smith's, for measuring others against. They are frozen: changing
 * one makes the figures in the docs mean something else. All dodge as Smith does, but look twice as
 * often and take no rest afterwards. */
#include "bot/tanks/aim.h"
#include "bot/tanks/approach.h"
#include "bot/tanks/bots.h"
#include "bot/tanks/dodge.h"

enum {
    LOOK_INTERVAL = 5,
    POINT_BLANK = FIXED(65),
    RUSH_RELOAD_TICKS = 12,
    CAMP_INTERVAL = 20,
    SPRAY_SHELLS = 3,
    SPRAY_DEGREES = 9,
    SPRAY_RELOAD_TICKS = 60,
};

static const Shot CAMP_SHOT = {FIXED(300), 4};

typedef struct Sparrer {
    Forecast forecast;
    CommandQueue dodge;
    CommandQueue attack;
    Approach approach;
    Destination destination;
    int loaded_from;
    int spray_left;
    int spray_degrees;
} Sparrer;

typedef Buttons Style(Sparrer *sparrer, const Sight *sight, const Tank *enemy);

static const Minefield NO_MINES = {0};

static Buttons spar(void *mind, const Senses *senses, Style *style)
{
    Sparrer *sparrer = mind;
    Sight sight = sight_from(senses);
    if (!tank_alive(sight.self)) {
        return 0;
    }

    if (sight.state->tick % LOOK_INTERVAL == 0) {
        Threat threat;
        forecast_make(&sparrer->forecast, &sight, sight.state->launched, 0);
        if (forecast_find_threat(&sparrer->forecast, sight.self->pose, &threat)) {
            sparrer->dodge = dodge_plan(&sight, &sparrer->forecast, &NO_MINES, &threat);
            sparrer->attack = (CommandQueue){0};
            sparrer->spray_left = 0;
        }
    }
    if (sparrer->dodge.count > 0) {
        return commands_next(&sparrer->dodge);
    }

    const Tank *enemy = sight_nearest_enemy(&sight);
    return enemy ? style(sparrer, &sight, enemy) : 0;
}

static Buttons go(Sparrer *sparrer, const Sight *sight, Destination destination)
{
    return approach_steer(&sparrer->approach, sight, &sparrer->forecast, &NO_MINES, destination);
}

static Buttons rush(Sparrer *sparrer, const Sight *sight, const Tank *enemy)
{
    int turn = 0;
    if (sight->self->ammo == 0 ||
        !vec_within(enemy->pose.position, sight->self->pose.position, POINT_BLANK) ||
        !aim_straight(sight, SHELL_SHOT, enemy->pose, &turn)) {
        return go(sparrer, sight, destination_to_attack(enemy));
    }

    TankCommand command = command_turn(turn);
    if (command.ticks > 0) {
        return command.buttons;
    }
    if (sight->state->tick < sparrer->loaded_from) {
        return 0;
    }
    sparrer->loaded_from = sight->state->tick + RUSH_RELOAD_TICKS;
    return BUTTON_FIRE;
}

static Buttons camp(Sparrer *sparrer, const Sight *sight, const Tank *enemy)
{
    int tick = sight->state->tick;
    int turn = 0;
    if (sparrer->attack.count == 0 && sparrer->spray_left > 0) {
        sparrer->spray_left--;
        sparrer->attack = aim_commands(sparrer->spray_degrees);
        sparrer->spray_degrees *= -2;
        sparrer->loaded_from = tick + SPRAY_RELOAD_TICKS;
    } else if (sparrer->attack.count == 0 && tick >= sparrer->loaded_from &&
               tick % CAMP_INTERVAL == 0 && sight->self->ammo > 0 &&
               (aim_straight(sight, CAMP_SHOT, enemy->pose, &turn) ||
                aim_bank(sight, CAMP_SHOT, enemy->pose, &turn))) {
        sparrer->attack = aim_commands(turn);
        sparrer->spray_left = SPRAY_SHELLS - 1;
        sparrer->spray_degrees = random_chance(sight->random, 50) ? SPRAY_DEGREES : -SPRAY_DEGREES;
    }

    Buttons buttons = commands_next(&sparrer->attack);
    return buttons == BUTTON_FIRE && aim_comes_back(sight, SHELL_SHOT) ? 0 : buttons;
}

static Buttons run_away(Sparrer *sparrer, const Sight *sight, const Tank *enemy)
{
    if (sight->state->tick % CAMP_INTERVAL == 0) {
        sparrer->destination = destination_to_keep_from(sight, enemy->pose.position);
    }
    return sparrer->destination.standoff > 0 ? go(sparrer, sight, sparrer->destination) : 0;
}

static Buttons think_rusher(void *mind, const Senses *senses)
{
    return spar(mind, senses, rush);
}

static Buttons think_camper(void *mind, const Senses *senses)
{
    return spar(mind, senses, camp);
}

static Buttons think_runner(void *mind, const Senses *senses)
{
    return spar(mind, senses, run_away);
}

const Bot TANKS_RUSHER_BOT = {
    .name = "rusher",
    /* TRANSLATORS: A bot's name. */
    .title = N_("Rusher"),
    .help = N_("Drives up close and fires point-blank"),
    .mind_size = sizeof(Sparrer),
    .think = think_rusher,
};

const Bot TANKS_CAMPER_BOT = {
    .name = "camper",
    /* TRANSLATORS: A bot's name. */
    .title = N_("Camper"),
    .help = N_("Stays put and sprays bank shots"),
    .mind_size = sizeof(Sparrer),
    .think = think_camper,
};

const Bot TANKS_RUNNER_BOT = {
    .name = "runner",
    /* TRANSLATORS: A bot's name. */
    .title = N_("Runner"),
    .help = N_("Only flees and dodges"),
    .mind_size = sizeof(Sparrer),
    .think = think_runner,
};
