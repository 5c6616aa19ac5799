#include "game/tanks/rules.h"

#include "base/text.h"
#include "game/buttons.h"
#include "game/tanks/projectile_types.h"

enum {
    /* The maze of two players and that of eight, when its size follows them. */
    DUEL_WIDTH = 7,
    DUEL_HEIGHT = 5,
    CROWD_WIDTH = 16,
    CROWD_HEIGHT = 10,
};

#define CRATE_SWITCH(weapon, ...)                                                     \
    [TANKS_CRATES + (weapon)] = {__VA_ARGS__, OPTION_SWITCH, .max = 1, .standard = 1, \
                                 .needs = &TANKS_OPTIONS[TANKS_CRATES]}

const char *const MODE_NAMES[MODE_COUNT] = {"last_tank", "deathmatch", "flag",
                                            "hill",      "waves",      "missions"};

static const char *const MODE_TITLES[] = {
    N_("Last tank"), N_("Deathmatch"), N_("Capture the flag"), N_("King of the hill"), N_("Waves"),
};

/* The files of assets/maps/ have these names. */
static const char *const MAP_NAMES[BUILT_IN_MAP_COUNT + 1] = {
    "maze",    "yards",  "crossroads", "pillars", "fortress", "corridors", "pinwheel",
    "paddock", "quarry", "islands",    "citadel", "warren",   "gauntlet",
};

static const char *const MAP_TITLES[BUILT_IN_MAP_COUNT + 1] = {
    N_("Random maze"), N_("Two yards"), N_("Crossroads"), N_("Pillars"), N_("Fortress"),
    N_("Corridors"),   N_("Pinwheel"),  N_("Paddock"),    N_("Quarry"),  N_("Islands"),
    N_("Citadel"),     N_("Warren"),    N_("Gauntlet"),
};

const Option TANKS_OPTIONS[TANKS_OPTION_COUNT] = {
    [TANKS_MODE] =
        {
            .name = "mode",
            .label = N_("Mode"),
            .help = N_("What wins a round"),
            .kind = OPTION_CHOICE,
            .max = MODE_WAVES,
            .words = MODE_NAMES,
            .titles = MODE_TITLES,
        },
    [TANKS_POINTS] =
        {
            .name = "points",
            .label = N_("Points to win"),
            .help = N_("Kills, captures, or seconds on the hill; 0 for the mode's usual number"),
            .max = 99,
            /* TRANSLATORS: In place of a number: the one that is usual for the mode. */
            .zero = N_("Usual"),
        },
    [TANKS_MISSION] =
        {
            .name = "mission",
            .label = N_("Mission"),
            .help = N_("Plays that mission, in place of any mode or map; 0 for none"),
            .max = MISSION_COUNT,
            .zero = NC_("option whose value is 0", "None"),
        },
    [TANKS_MAP] =
        {
            .name = "map",
            .label = N_("Map"),
            .help = N_("A drawn map, or a new maze for each round"),
            .kind = OPTION_CHOICE,
            .max = BUILT_IN_MAP_COUNT,
            .with_any_preset = true,
            .words = MAP_NAMES,
            .titles = MAP_TITLES,
        },
    [TANKS_TEAMS] =
        {
            .name = "teams",
            .label = N_("Teams"),
            .help = N_("Seats join the teams in turn; 0 for each against all"),
            .least = 2,
            .max = MAX_TEAMS,
            .with_any_preset = true,
            .zero = NC_("option whose value is 0", "None"),
        },
    [TANKS_WIDTH] =
        {
            .name = "width",
            .label = N_("Maze width"),
            .help = N_("Cells from left to right; 0 to grow with the players"),
            .least = MAZE_MIN_SIDE,
            .max = MAZE_MAX_SIDE,
            .standard = 11,
            .zero = N_("To fit"),
        },
    [TANKS_HEIGHT] =
        {
            .name = "height",
            .label = N_("Maze height"),
            .help = N_("Cells from top to bottom; 0 to grow with the players"),
            .least = MAZE_MIN_SIDE,
            .max = MAZE_MAX_SIDE,
            .standard = 7,
            .zero = N_("To fit"),
        },
    [TANKS_LOOPS] =
        {
            .name = "loops",
            .label = N_("Walls removed"),
            .help = N_("Per cent of the inner walls taken out, making loops"),
            .max = 100,
            .step = 5,
            .unit = N_("{count} %"),
            .zero = NC_("option whose value is 0", "None"),
        },
    [TANKS_BREAKABLE] =
        {
            .name = "breakable",
            .label = N_("Breakable walls"),
            .help = N_("Per cent of a maze's inner walls that the third shell destroys"),
            .max = 100,
            .step = 5,
            .unit = N_("{count} %"),
            .zero = NC_("option whose value is 0", "None"),
        },
    [TANKS_FENCES] =
        {
            .name = "fences",
            .label = N_("Fences"),
            .help = N_("Per cent of a maze's inner walls that stop tanks, and not shells"),
            .max = 100,
            .step = 5,
            .unit = N_("{count} %"),
            .zero = NC_("option whose value is 0", "None"),
        },
    [TANKS_SLIDE] =
        {
            .name = "slide",
            .label = N_("Slide along walls"),
            .help = N_("A blocked tank slides along the wall instead of stopping"),
            .kind = OPTION_SWITCH,
            .max = 1,
            .standard = 1,
        },
    [TANKS_SHELLS] =
        {
            .name = "shells",
            /* TRANSLATORS: What a tank fires. */
            .label = N_("Shells"),
            .help = N_("How many shells a tank may have in flight"),
            .min = 1,
            .max = MAX_SHELLS_PER_TANK,
            .standard = 5,
        },
    [TANKS_SHELL_SPEED] =
        {
            .name = "shell_speed",
            .label = N_("Shell speed"),
            .help = N_("As a multiple of a tank's speed"),
            .min = 1,
            .max = 4,
            .standard = 1,
            .unit = N_("{count}×"),
        },
    [TANKS_BOUNCES] =
        {
            .name = "bounces",
            /* TRANSLATORS: A noun: how many times a shell bounces. */
            .label = N_("Bounces"),
            .help = N_("How often a shell bounces before a wall stops it"),
            .max = 30,
            .standard = 10,
            .zero = NC_("option whose value is 0", "None"),
        },
    [TANKS_AFTERMATH] =
        {
            .name = "aftermath",
            /* TRANSLATORS: The time after the last kill, in which the winner may still be hit. */
            .label = N_("Aftermath"),
            .help = N_("Seconds that the last tank must still survive"),
            .max = 10,
            .standard = 1,
            .unit = N_("{count} s"),
            .zero = NC_("option whose value is 0", "None"),
        },
    [TANKS_TIME_LIMIT] =
        {
            .name = "time_limit",
            .label = N_("Time limit"),
            .help =
                N_("Seconds until a round ends, as a draw unless someone leads; 0 for no limit"),
            .max = 600,
            .standard = 90,
            .step = 15,
            .unit = N_("{count} s"),
            .zero = NC_("option whose value is 0", "None"),
        },
    [TANKS_ZONE] =
        {
            .name = "zone",
            .label = N_("Closing zone"),
            .help = N_("Seconds until a deadly zone closes in; 0 for never"),
            .max = 600,
            .step = 15,
            .unit = N_("{count} s"),
            .zero = NC_("option whose value is 0", "None"),
        },
    [TANKS_CRATES] =
        {
            .name = "crates",
            /* TRANSLATORS: Boxes that hold a weapon. */
            .label = N_("Crates"),
            .help = N_("Weapons turn up in the maze"),
            .kind = OPTION_SWITCH,
            .max = 1,
        },
    CRATE_SWITCH(WEAPON_LASER, "laser", N_("Laser"),
                 N_("One beam, too fast to dodge, along the line that it shows")),
    /* TRANSLATORS: A fragmentation bomb. */
    CRATE_SWITCH(WEAPON_FRAG, "frag", N_("Frag"), N_("A slow bomb; fire again to burst it")),
    CRATE_SWITCH(WEAPON_GATLING, "gatling", N_("Gatling"),
                 N_("Hold fire to spin it up and spray 20 rounds")),
    CRATE_SWITCH(WEAPON_SHOTGUN, "shotgun", N_("Shotgun"),
                 N_("Three blasts of pellets, for close range")),
    CRATE_SWITCH(WEAPON_HOMING, "homing", N_("Homing missile"),
                 N_("Flies straight, then chases the nearest tank, yours too")),
    CRATE_SWITCH(WEAPON_REMOTE, "remote", N_("Remote missile"),
                 N_("Steer it while your tank stands still; fire again to give up")),
    CRATE_SWITCH(WEAPON_DEATH_RAY, "death_ray", N_("Death ray"),
                 N_("Warms up, then burns through every wall and shield")),
    /* TRANSLATORS: Land mines. */
    CRATE_SWITCH(WEAPON_MINES, "mines", N_("Mines"),
                 N_("Three that hide behind you, and burst when driven off")),
    CRATE_SWITCH(WEAPON_SHIELD, "shield", N_("Shield"), N_("Turns shots away for six seconds")),
    [TANKS_EARLY_CRATES] =
        {
            .name = "early_crates",
            .label = N_("Early crates"),
            .help = N_("Crates lie near the tanks from the start, and keep coming"),
            .kind = OPTION_SWITCH,
            .max = 1,
            .standard = 1,
            .needs = &TANKS_OPTIONS[TANKS_CRATES],
            .original = &(const int){0},
        },
};

static void adjust_party(Rules *rules)
{
    rules->values[TANKS_WIDTH] = 0;
    rules->values[TANKS_HEIGHT] = 0;
    rules->values[TANKS_LOOPS] = 25;
    rules->values[TANKS_SHELL_SPEED] = 2;
    rules->values[TANKS_AFTERMATH] = 3;
    rules->values[TANKS_ZONE] = 45;
    rules->values[TANKS_CRATES] = 1;
}

/* Where tanks come back, a round needs many ways around, and shells that do not linger. */
static void adjust_for_mode(Rules *rules, TankMode mode, int seconds)
{
    rules->values[TANKS_MODE] = (int)mode;
    rules->values[TANKS_WIDTH] = 0;
    rules->values[TANKS_HEIGHT] = 0;
    rules->values[TANKS_LOOPS] = 45;
    rules->values[TANKS_BREAKABLE] = 15;
    rules->values[TANKS_FENCES] = 10;
    rules->values[TANKS_SHELL_SPEED] = 2;
    rules->values[TANKS_BOUNCES] = 4;
    rules->values[TANKS_TIME_LIMIT] = seconds;
}

static void adjust_deathmatch(Rules *rules)
{
    adjust_for_mode(rules, MODE_DEATHMATCH, 120);
    rules->values[TANKS_CRATES] = 1;
}

static void adjust_flag(Rules *rules)
{
    adjust_for_mode(rules, MODE_FLAG, 300);
}

static void adjust_hill(Rules *rules)
{
    adjust_for_mode(rules, MODE_HILL, 120);
}

static void adjust_waves(Rules *rules)
{
    adjust_for_mode(rules, MODE_WAVES, 0);
    rules->values[TANKS_WIDTH] = 11;
    rules->values[TANKS_HEIGHT] = 7;
    rules->values[TANKS_LOOPS] = 60;
    rules->values[TANKS_BOUNCES] = 2;
    rules->values[TANKS_CRATES] = 1;
}

static void adjust_missions(Rules *rules)
{
    rules->values[TANKS_MISSION] = 1;
    rules->values[TANKS_SHELL_SPEED] = 2;
    rules->values[TANKS_BOUNCES] = 2;
    rules->values[TANKS_TIME_LIMIT] = 120;
}

/* Menus show cards in place of these, so only the console has their help. */
const Preset TANKS_PRESETS[TANKS_PRESET_COUNT] = {
    {.name = "classic", .help = VERBATIM("Plain shells in a maze without loops")},
    {.name = "party",
     .help = VERBATIM("Crates with nine weapons, and a closing zone"),
     .adjust = adjust_party},
    {"deathmatch", VERBATIM("The first to five kills; tanks come back"), adjust_deathmatch},
    {"flag", VERBATIM("Two teams; bring the other's flag home twice"), adjust_flag},
    {"hill", VERBATIM("Hold the moving hill alone for 20 seconds"), adjust_hill},
    {"waves", VERBATIM("One to four players against ever harder enemies"), adjust_waves},
    {"missions", VERBATIM("One or two players clear a drawn map of its enemies"), adjust_missions},
};

TankMode tank_rules_mode(const Rules *rules)
{
    return rules->values[TANKS_MISSION] > 0 ? MODE_MISSION : (TankMode)rules->values[TANKS_MODE];
}

TankRules tank_rules_from(const Rules *rules)
{
    const int *values = rules->values;
    TankMode mode = tank_rules_mode(rules);
    TankRules result = {
        .mode = mode,
        .points = values[TANKS_POINTS],
        .slide = values[TANKS_SLIDE] != 0,
        .shells = values[TANKS_SHELLS],
        .shell = {SHELL_RADIUS, FIXED(values[TANKS_SHELL_SPEED]), values[TANKS_BOUNCES]},
        .aftermath_ticks = values[TANKS_AFTERMATH] * TICKS_PER_SECOND,
        .limit_ticks = values[TANKS_TIME_LIMIT] * TICKS_PER_SECOND,
        .zone_tick = mode == MODE_LAST_TANK ? values[TANKS_ZONE] * TICKS_PER_SECOND : 0,
        .early_crates = values[TANKS_EARLY_CRATES] != 0,
    };
    for (WeaponKind weapon = FIRST_CRATED_WEAPON; weapon < CRATED_WEAPONS_END; weapon++) {
        if (values[TANKS_CRATES] && values[TANKS_CRATES + weapon]) {
            result.crate_kinds[result.crate_kind_count++] = weapon;
        }
    }
    return result;
}

static int side_for(int chosen, int players, int duel, int crowd)
{
    int steps = MAX_SEATS - 2;
    int grown = duel + (int_max(players - 2, 0) * (crowd - duel) + steps / 2) / steps;
    return chosen >= MAZE_MIN_SIDE ? chosen : grown;
}

int tank_rules_width(const Rules *rules, int players)
{
    return side_for(rules->values[TANKS_WIDTH], players, DUEL_WIDTH, CROWD_WIDTH);
}

int tank_rules_height(const Rules *rules, int players)
{
    return side_for(rules->values[TANKS_HEIGHT], players, DUEL_HEIGHT, CROWD_HEIGHT);
}

const Option *weapon_words(WeaponKind weapon)
{
    static const Option CANNON = {"cannon", N_("Cannon"),
                                  N_("Shells bounce, and kill any tank, yours too")};
    static const Option ROCKET = {"rocket", N_("Rocket"),
                                  N_("Fast and straight, and stopped by any wall")};
    if (weapon == WEAPON_ROCKET) {
        return &ROCKET;
    }
    return weapon == WEAPON_CANNON ? &CANNON : &TANKS_OPTIONS[TANKS_CRATES + weapon];
}

WeaponKind crated_weapon_named(const char *name)
{
    for (WeaponKind weapon = FIRST_CRATED_WEAPON; weapon < CRATED_WEAPONS_END; weapon++) {
        if (text_same(name, weapon_words(weapon)->name)) {
            return weapon;
        }
    }
    return WEAPON_CANNON;
}
