/* The options of tanks, and the same numbers in the units that the simulation works in. */
#pragma once

#include "game/options.h"

typedef enum TanksOption {
    TANKS_WIDTH,
    TANKS_HEIGHT,
    TANKS_LOOPS,
    TANKS_SLIDE,
    TANKS_SHELLS,
    TANKS_SHELL_SPEED,
    TANKS_BOUNCES,
    TANKS_AFTERMATH,
    TANKS_TIME_LIMIT,
    TANKS_OPTION_COUNT,
} TanksOption;

enum {
    TANKS_PRESET_COUNT = 1,
    MAX_SHELLS_PER_TANK = 10
};

extern const Option TANKS_OPTIONS[TANKS_OPTION_COUNT];
extern const Preset TANKS_PRESETS[TANKS_PRESET_COUNT];

typedef struct TankRules {
    bool slide;
    int shells;
    Fixed shell_speed;
    int max_bounces;
    int aftermath_ticks;
    int limit_ticks; /* 0 for none */
} TankRules;

TankRules tank_rules_from(const Rules *rules);
