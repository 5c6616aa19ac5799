/* The options of the platformer. docs/platformer.md explains them. */
#pragma once

#include "game/options.h"

typedef enum PlatformerOption {
    PLATFORMER_LEVEL,
    PLATFORMER_LIVES,
    PLATFORMER_TIME_LIMIT,
    PLATFORMER_OPTION_COUNT,
} PlatformerOption;

enum {
    PLATFORMER_PRESET_COUNT = 1,
    MAX_LIVES = 9
};

extern const Option PLATFORMER_OPTIONS[PLATFORMER_OPTION_COUNT];
extern const Preset PLATFORMER_PRESETS[PLATFORMER_PRESET_COUNT];
