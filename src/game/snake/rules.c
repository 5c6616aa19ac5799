#include "game/snake/rules.h"

#include "game/buttons.h"

static const char *const REVERSE_WORDS[] = {[REVERSE_IGNORE] = "ignore", [REVERSE_DIE] = "die"};
static const char *const REVERSE_TITLES[] = {[REVERSE_IGNORE] =
                                                 NC_("what reversing does", "Ignore"),
                                             [REVERSE_DIE] = NC_("what reversing does", "Die")};

const Option SNAKE_OPTIONS[SNAKE_OPTION_COUNT] = {
    [SNAKE_WIDTH] =
        {
            .name = "width",
            .label = N_("Board width"),
            .help = N_("Cells from left to right; 0 to grow with the players"),
            .least = BOARD_MIN_SIDE,
            .max = BOARD_MAX_SIDE,
            .standard = 40,
            /* TRANSLATORS: In place of a size: it follows the number of players. */
            .zero = N_("To fit"),
        },
    [SNAKE_HEIGHT] =
        {
            .name = "height",
            .label = N_("Board height"),
            .help = N_("Cells from top to bottom; 0 to grow with the players"),
            .least = BOARD_MIN_SIDE,
            .max = BOARD_MAX_SIDE,
            .standard = 30,
            .zero = N_("To fit"),
        },
    [SNAKE_SPEED] =
        {
            .name = "speed",
            .label = N_("Speed"),
            /* TRANSLATORS: How many times a second a snake moves. */
            .help = N_("Moves a second"),
            .min = 1,
            .max = 25,
            .standard = 10,
        },
    [SNAKE_TOP_SPEED] =
        {
            .name = "top_speed",
            /* TRANSLATORS: An option, whose value is the top speed. */
            .label = N_("Speeds up to"),
            .help = N_("The speed rises by one every 5 s, as far as this; 0 to keep it steady"),
            .max = 25,
            /* TRANSLATORS: The speed does not rise. */
            .zero = N_("Steady"),
        },
    [SNAKE_TRAIL] =
        {
            .name = "trail",
            /* TRANSLATORS: Snakes leave walls behind them, as light cycles do. */
            .label = N_("Trails"),
            .help = N_("Tails never move, wrecks stay, and there is no food"),
            .kind = OPTION_SWITCH,
            .max = 1,
        },
    [SNAKE_REVERSE] =
        {
            .name = "reverse",
            /* TRANSLATORS: Turning straight back. */
            .label = N_("Reversing"),
            .help = N_("Whether a press straight back is ignored or fatal"),
            .kind = OPTION_CHOICE,
            .max = REVERSE_DIE,
            .words = REVERSE_WORDS,
            .titles = REVERSE_TITLES,
        },
    [SNAKE_TIME_LIMIT] =
        {
            .name = "time_limit",
            .label = N_("Time limit"),
            .help = N_("Seconds until the longest of several wins; 0 for no limit"),
            .max = 600,
            .standard = 120,
            .step = 15,
            .unit = N_("{count} s"),
            .zero = NC_("option whose value is 0", "None"),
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
    [SNAKE_PRESET_CLASSIC] = {"classic", N_("Eat to grow, and outlast the others"),
                              .title = NC_("preset", "Classic")},
    [SNAKE_PRESET_RUSH] = {"rush", N_("Short rounds on a snug board, at a rising pace"),
                           adjust_for_rush, .title = NC_("preset", "Rush")},
    [SNAKE_PRESET_TRAIL] = {"trail", N_("Light cycles: every snake leaves a wall behind it"),
                            adjust_for_trail, .title = NC_("preset", "Trail")},
    [SNAKE_PRESET_DUEL] = {"duel", N_("Trails for two, and reversing is fatal"), adjust_for_duel,
                           .seats = 2, .title = N_("Duel")},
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
