#include "game/snake/rules.h"

#include "game/buttons.h"

static const char *const REVERSE_WORDS[] = {[REVERSE_IGNORE] = "ignore", [REVERSE_DIE] = "die"};

const Option SNAKE_OPTIONS[SNAKE_OPTION_COUNT] = {
    [SNAKE_WIDTH] =
        {
            .name = "width",
            .label = "Board width",
            .help = "Cells from left to right; 0 to grow with the players",
            .least = BOARD_MIN_SIDE,
            .max = BOARD_MAX_SIDE,
            .standard = 40,
            .zero = "To fit",
        },
    [SNAKE_HEIGHT] =
        {
            .name = "height",
            .label = "Board height",
            .help = "Cells from top to bottom; 0 to grow with the players",
            .least = BOARD_MIN_SIDE,
            .max = BOARD_MAX_SIDE,
            .standard = 30,
            .zero = "To fit",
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
    [SNAKE_TOP_SPEED] =
        {
            .name = "top_speed",
            .label = "Speeds up to",
            .help = "The speed rises by one every 5 s, as far as this; 0 to keep it steady",
            .max = 25,
            .zero = "Steady",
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
            .unit = N_("{count} s"),
            .zero = "None",
        },
};

/* Twelve moves a second can still be steered by swipes, and over a network. */
static void adjust_for_rush(Rules *rules)
{
    rules->values[SNAKE_WIDTH] = 0;
    rules->values[SNAKE_HEIGHT] = 0;
    rules->values[SNAKE_SPEED] = 6;
    rules->values[SNAKE_TOP_SPEED] = 12;
    rules->values[SNAKE_TIME_LIMIT] = 45;
}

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
    [SNAKE_PRESET_CLASSIC] = {"classic", "Eat to grow, and outlast the others"},
    [SNAKE_PRESET_RUSH] = {"rush", "Short rounds on a snug board, at a rising pace",
                           adjust_for_rush},
    [SNAKE_PRESET_TRAIL] = {"trail", "Light cycles: every snake leaves a wall behind it",
                            adjust_for_trail},
    [SNAKE_PRESET_DUEL] = {"duel", "Trails for two, and reversing is fatal", adjust_for_duel,
                           .seats = 2},
};

SnakeRules snake_rules_from(const Rules *rules)
{
    return (SnakeRules){
        .speed = rules->values[SNAKE_SPEED],
        .top_speed = int_max(rules->values[SNAKE_TOP_SPEED], rules->values[SNAKE_SPEED]),
        .fitted = rules->values[SNAKE_WIDTH] == 0 && rules->values[SNAKE_HEIGHT] == 0,
        .trail = rules->values[SNAKE_TRAIL] != 0,
        .reverse_kills = rules->values[SNAKE_REVERSE] == REVERSE_DIE,
        .limit_ticks = rules->values[SNAKE_TIME_LIMIT] * TICKS_PER_SECOND,
    };
}

/* Stored replays depend on these sizes. */
Grid snake_grid_from(const Rules *rules, int snakes)
{
    static const Grid FITTING[MAX_SEATS + 1] = {{21, 14}, {21, 14}, {21, 14}, {22, 15}, {22, 15},
                                                {23, 16}, {23, 16}, {24, 17}, {24, 17}};
    int width = rules->values[SNAKE_WIDTH];
    int height = rules->values[SNAKE_HEIGHT];
    return (Grid){width > 0 ? width : FITTING[snakes].width,
                  height > 0 ? height : FITTING[snakes].height};
}
