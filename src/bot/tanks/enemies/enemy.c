/* The bot of every enemy in missions and waves. It plays by the style of whichever kind its seat
 * has: dodging outranks attacking, which outranks driving. See docs/missions.md. */
#include "bot/tanks/bots.h"
#include "bot/tanks/dodge.h"
#include "bot/tanks/enemies/attack.h"
#include "bot/tanks/enemies/movement.h"

enum {
    LOOK_INTERVAL = 10,
    /* When a round begins, the players have this long to find their tanks. */
    STILL_TICKS = TICKS_PER_SECOND,
    /* It holds its fire for this long when a round begins, and when it comes into one. */
    OPENING_TICKS = 3 * TICKS_PER_SECOND,
    ENTRY_TICKS = TICKS_PER_SECOND,
    /* And for up to this much longer, so that several do not fire as one. */
    STAGGER_TICKS = TICKS_PER_SECOND,
    /* One that dodges notices a shot at its second look after it was fired. */
    REACTION_LOOKS = 2,
};

typedef struct Enemy {
    int life; /* the TankStatus.lives of the tank that the rest is about */
    Journey journey;
    Attack attack;
    CommandQueue dodge;
    int newest_id_then[REACTION_LOOKS]; /* a ring: the last shot fired, at each recent look */
    Forecast forecast;                  /* empty unless it dodges */
} Enemy;

static void take_over(Enemy *enemy, const Sight *sight)
{
    int loaded_at = int_max(sight->state->tick + ENTRY_TICKS, OPENING_TICKS);
    enemy->life = sight->state->mode.seats[sight->seat].lives;
    enemy->journey = (Journey){0};
    enemy->dodge.count = 0;
    enemy->forecast.count = 0;
    attack_reset(&enemy->attack, sight, loaded_at + random_below(sight->random, STAGGER_TICKS));
}

/* Once it has begun to aim, it does not flinch. That is the moment to hit it. */
static void look_for_threats(Enemy *enemy, const Sight *sight)
{
    int *then = &enemy->newest_id_then[sight->state->tick / LOOK_INTERVAL % REACTION_LOOKS];
    Threat threat;
    forecast_make(&enemy->forecast, sight, *then, REACTION_LOOKS * LOOK_INTERVAL);
    *then = sight->state->launched;
    if (enemy->dodge.count == 0 && enemy->attack.phase != ATTACK_AIMING &&
        forecast_find_threat(&enemy->forecast, sight->self->pose, &threat)) {
        enemy->dodge = dodge_plan(sight, &enemy->forecast, &(Minefield){0}, &threat);
        enemy->attack.phase = ATTACK_NONE;
    }
}

static void look(Enemy *enemy, const Sight *sight, const EnemyStyle *style, Pose target)
{
    if (style->dodges) {
        look_for_threats(enemy, sight);
    }
    if (enemy->dodge.count == 0) {
        attack_plan(&enemy->attack, sight, style, target);
        journey_plan(&enemy->journey, sight, style, target.position);
    }
}

static Buttons think(void *mind, const Senses *senses)
{
    Enemy *enemy = mind;
    const TanksState *state = senses->state;
    if (state->tick < STILL_TICKS || !tank_alive(&state->tanks[senses->seat])) {
        return 0;
    }
    Sight sight = sight_from(senses);
    const Tank *target = sight_nearest_enemy(&sight);
    if (!target) {
        return 0;
    }

    const TankStatus *status = &sight.state->mode.seats[sight.seat];
    const EnemyStyle *style = &ENEMY_STYLES[status->kind];
    if (status->lives != enemy->life) {
        take_over(enemy, &sight);
    }
    /* A hit spoils a boss's attack, so it does not fire from behind its shield. */
    if (ENEMY_TYPES[status->kind].armor > 0 && sight.self->shield_ticks > 0) {
        enemy->attack.phase = ATTACK_NONE;
        return 0;
    }
    /* The seats take turns to look, which spreads their work over the ticks. */
    if (sight.state->tick % LOOK_INTERVAL == sight.seat) {
        look(enemy, &sight, style, target->pose);
    }
    if (enemy->dodge.count > 0) {
        return commands_next(&enemy->dodge);
    }

    Buttons buttons = attack_step(&enemy->attack, &sight, style, target->pose);
    bool drives = enemy->attack.phase == ATTACK_NONE || sight.self->weapon == WEAPON_MINES;
    return drives ? buttons | journey_steer(&enemy->journey, &sight, &enemy->forecast) : buttons;
}

const Bot TANKS_ENEMY_BOT = {
    .name = "enemy",
    /* TRANSLATORS: A bot's name. */
    .title = N_("Enemy"),
    .help = VERBATIM("Plays as the kind of enemy that its seat has"),
    .mind_size = sizeof(Enemy),
    .think = think,
};
