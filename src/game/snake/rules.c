#include "game/snake/rules.h"

#include "game/buttons.h"
#include "game/snake/board.h"

static const char *const REVERSE_WORDS[] = {[REVERSE_IGNORE] = "ignore", [REVERSE_DIE] = "die"};

const Option SNAKE_OPTIONS[SNAKE_OPTION_COUNT] = {
    [SNAKE_WIDTH] =
        {
            .name = "width",
            .label = "Board width",
            .help = "Cells from left to right",
            .min = BOARD_MIN_SIDE,
            .max = BOARD_MAX_SIDE,
            .standard = 40,
        },
    [SNAKE_HEIGHT] =
        {
            .name = "height",
            .label = "Board height",
            .help = "Cells from top to bottom",
            .min = BOARD_MIN_SIDE,
            .max = BOARD_MAX_SIDE,
            .standard = 30,
        },
    [SNAKE_SPEED] =
        {
            .name = "speed",
            .label = "Speed",
            .help = "Moves a second",
            .min = 1,
            .max = 25,
            .standard = 10,
        },
    [SNAKE_TRAIL] =
        {
            .name = "trail",
            .label = "Trails",
            .help = "Tails never move, wrecks stay, and there is no food",
            .kind = OPTION_SWITCH,
            .max = 1,
        },
    [SNAKE_REVERSE] =
        {
            .name = "reverse",
            .label = "Reversing",
            .help = "Whether a press straight back is ignored or fatal",
            .kind = OPTION_CHOICE,
            .max = REVERSE_DIE,
            .words = REVERSE_WORDS,
        },
    [SNAKE_TIME_LIMIT] =
        {
            .name = "time_limit",
            .label = "Time limit",
            .help = "Seconds until the longest of several wins; 0 for no limit",
            .max = 600,
            .standard = 120,
            .step = 15,
            .unit = " s",
            .zero = "None",
        },
};

static void adjust_for_trail(Rules *rules)
{
    rules->values[SNAKE_TRAIL] = 1;
}

static void adjust_for_duel(Rules *rules)
{
    adjust_for_trail(rules);
    rules->values[SNAKE_REVERSE] = REVERSE_DIE;
}

const Preset SNAKE_PRESETS[SNAKE_PRESET_COUNT] = {
    {"classic", "Eat to grow, and outlast the others"},
    {"trail", "Light cycles: every snake leaves a wall behind it", adjust_for_trail},
    {"duel", "Trails for two, and reversing is fatal", adjust_for_duel, .seats = 2},
};

SnakeRules snake_rules_from(const Rules *rules)
{
    return (SnakeRules){
        .speed = rules->values[SNAKE_SPEED],
        .trail = rules->values[SNAKE_TRAIL] != 0,
        .reverse_kills = rules->values[SNAKE_REVERSE] == REVERSE_DIE,
        .limit_ticks = rules->values[SNAKE_TIME_LIMIT] * TICKS_PER_SECOND,
    };
}
