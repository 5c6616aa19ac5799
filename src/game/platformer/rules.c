#include "game/platformer/rules.h"

#include "game/platformer/campaign.h"

const Option PLATFORMER_OPTIONS[PLATFORMER_OPTION_COUNT] = {
    [PLATFORMER_LEVEL] =
        {
            .name = "level",
            .label = N_("Level"),
            .help = N_("Which of the built-in levels to play"),
            .min = 1,
            .max = CAMPAIGN_LEVELS,
            .standard = 1,
            .titles = CAMPAIGN_TITLES,
        },
    [PLATFORMER_LIVES] =
        {
            .name = "lives",
            .label = N_("Lives"),
            .help = N_("For each player"),
            .min = 1,
            .max = MAX_LIVES,
            .standard = 3,
        },
    [PLATFORMER_TIME_LIMIT] =
        {
            .name = "time_limit",
            .label = N_("Time limit"),
            .help = N_("Seconds to reach an exit; 0 for no limit, as in a local game"),
            .max = 3600,
            .standard = 300,
            .step = 60,
            .unit = N_("{count} s"),
            .zero = NC_("option whose value is 0", "None"),
            .off_locally = true,
        },
};

const Preset PLATFORMER_PRESETS[PLATFORMER_PRESET_COUNT] = {
    {.name = "classic",
     .help = N_("Three lives to reach the exit"),
     .title = NC_("preset", "Classic")},
};
