#include "game/tanks/enemy_kinds.h"

#include "base/text.h"
#include "game/buttons.h"

#define ARMED(seconds, count, ...) \
    .rearm_ticks = (seconds)*TICKS_PER_SECOND, .weapon_count = (count), .weapons = {__VA_ARGS__}

const EnemyType ENEMY_TYPES[ENEMY_KIND_COUNT] = {
    [ENEMY_NONE] = {"player"},
    /* TRANSLATORS: This and the next are kinds of enemy tank, each with what it does. */
    [ENEMY_TURRET] = {"turret", N_("Turret"), N_("It cannot move, and takes its time to aim"),
                      .is_rooted = true, .turn_pause = 2, .aim_ticks = 100},
    [ENEMY_ROVER] = {"rover", N_("Rover"), N_("It wanders, and fires when it sees you"), .drag = 45,
                     .turn_pause = 1, .aim_ticks = 100},
    /* TRANSLATORS: An enemy tank that makes bank shots, as in billiards. */
    [ENEMY_BANKER] = {"banker", N_("Banker"), N_("It shoots only off walls, so cover is no cover"),
                      .drag = 45, .aim_ticks = 60},
    [ENEMY_SAPPER] = {"sapper", N_("Sapper"), N_("It lays mines that fade from sight"), .drag = 20,
                      .aim_ticks = 50, ARMED(6, 1, WEAPON_MINES)},
    [ENEMY_ROCKETEER] = {"rocketeer", N_("Rocketeer"),
                         N_("Its rockets are fast, but do not bounce"), .drag = 35, .aim_ticks = 60,
                         ARMED(2, 1, WEAPON_ROCKET)},
    /* TRANSLATORS: An enemy tank that charges at you. */
    [ENEMY_CHARGER] = {"charger", N_("Charger"), N_("It rushes you with a shotgun"),
                       .aim_ticks = 80, ARMED(2, 1, WEAPON_SHOTGUN)},
    [ENEMY_GUARD] = {"guard", N_("Guard"), N_("Its shield comes and goes"), .drag = 50,
                     .aim_ticks = 60, ARMED(4, 1, WEAPON_SHIELD)},
    [ENEMY_SNIPER] = {"sniper", N_("Sniper"), N_("It cannot move; stay off the line of its laser"),
                      .is_rooted = true, .turn_pause = 3, .aim_ticks = 100,
                      ARMED(4, 1, WEAPON_LASER)},
    [ENEMY_GHOST] = {"ghost", N_("Ghost"), N_("Only its tracks show, until it takes aim"),
                     .is_unseen = true, .drag = 30, .aim_ticks = 60},
    [ENEMY_HUNTER] = {"hunter", N_("Hunter"), N_("It dodges, and comes to find you"),
                      .aim_ticks = 40},
    /* TRANSLATORS: This and the next two are bosses. */
    [ENEMY_WARDEN] = {"warden", N_("The Warden"), N_("It takes three hits, and has a gatling"),
                      .drag = 55, .turn_pause = 1, .aim_ticks = 70, .armor = 2,
                      ARMED(4, 1, WEAPON_GATLING)},
    [ENEMY_BOMBARD] = {"bombard", N_("The Bombard"),
                       N_("It takes four hits, and fires bombs and rockets"), .drag = 45,
                       .aim_ticks = 50, .armor = 3,
                       ARMED(2, 3, WEAPON_ROCKET, WEAPON_FRAG, WEAPON_ROCKET)},
    [ENEMY_OVERLORD] = {"overlord", N_("The Overlord"),
                        N_("It takes five hits, and its ray burns through walls"), .drag = 35,
                        .aim_ticks = 40, .armor = 4,
                        ARMED(3, 3, WEAPON_ROCKET, WEAPON_DEATH_RAY, WEAPON_GATLING)},
};

EnemyKind enemy_kind_named(const char *name)
{
    for (EnemyKind kind = ENEMY_TURRET; kind < ENEMY_KIND_COUNT; kind++) {
        if (text_same(name, ENEMY_TYPES[kind].name)) {
            return kind;
        }
    }
    return ENEMY_NONE;
}
