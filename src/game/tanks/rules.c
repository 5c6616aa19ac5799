#include "game/tanks/rules.h"

#include "game/buttons.h"
#include "game/tanks/maze.h"

const Option TANKS_OPTIONS[TANKS_OPTION_COUNT] = {
    [TANKS_WIDTH] =
        {
            .name = "width",
            .label = "Maze width",
            .help = "Cells from left to right",
            .min = MAZE_MIN_SIDE,
            .max = MAZE_MAX_SIDE,
            .standard = 11,
        },
    [TANKS_HEIGHT] =
        {
            .name = "height",
            .label = "Maze height",
            .help = "Cells from top to bottom",
            .min = MAZE_MIN_SIDE,
            .max = MAZE_MAX_SIDE,
            .standard = 7,
        },
    [TANKS_LOOPS] =
        {
            .name = "loops",
            .label = "Walls removed",
            .help = "Per cent of the inner walls taken out, making loops",
            .max = 100,
            .step = 5,
            .unit = " %",
            .zero = "None",
        },
    [TANKS_SLIDE] =
        {
            .name = "slide",
            .label = "Slide along walls",
            .help = "A blocked tank slides along the wall instead of stopping",
            .kind = OPTION_SWITCH,
            .max = 1,
            .standard = 1,
        },
    [TANKS_SHELLS] =
        {
            .name = "shells",
            .label = "Shells",
            .help = "How many shells a tank may have in flight",
            .min = 1,
            .max = MAX_SHELLS_PER_TANK,
            .standard = 5,
        },
    [TANKS_SHELL_SPEED] =
        {
            .name = "shell_speed",
            .label = "Shell speed",
            .help = "As a multiple of a tank's speed",
            .min = 1,
            .max = 4,
            .standard = 1,
            .unit = "×",
        },
    [TANKS_BOUNCES] =
        {
            .name = "bounces",
            .label = "Bounces",
            .help = "How often a shell bounces before a wall stops it",
            .max = 30,
            .standard = 10,
            .zero = "None",
        },
    [TANKS_AFTERMATH] =
        {
            .name = "aftermath",
            .label = "Aftermath",
            .help = "Seconds that the last tank must still survive",
            .max = 10,
            .standard = 1,
            .unit = " s",
            .zero = "None",
        },
    [TANKS_TIME_LIMIT] =
        {
            .name = "time_limit",
            .label = "Time limit",
            .help = "Seconds until a round is a draw; 0 for no limit",
            .max = 600,
            .standard = 90,
            .step = 15,
            .unit = " s",
            .zero = "None",
        },
};

const Preset TANKS_PRESETS[TANKS_PRESET_COUNT] = {
    {.name = "classic", .help = "Plain shells in a maze without loops"},
};

TankRules tank_rules_from(const Rules *rules)
{
    return (TankRules){
        .slide = rules->values[TANKS_SLIDE] != 0,
        .shells = rules->values[TANKS_SHELLS],
        .shell_speed = FIXED(rules->values[TANKS_SHELL_SPEED]),
        .max_bounces = rules->values[TANKS_BOUNCES],
        .aftermath_ticks = rules->values[TANKS_AFTERMATH] * TICKS_PER_SECOND,
        .limit_ticks = rules->values[TANKS_TIME_LIMIT] * TICKS_PER_SECOND,
    };
}
