/* The options of snake. docs/snake.md explains them. */
#pragma once

#include "game/options.h"

typedef enum SnakeOption {
    SNAKE_WIDTH,
    SNAKE_HEIGHT,
    SNAKE_SPEED,
    SNAKE_TRAIL,
    SNAKE_REVERSE,
    SNAKE_TIME_LIMIT,
    SNAKE_OPTION_COUNT,
} SnakeOption;

enum {
    REVERSE_IGNORE,
    REVERSE_DIE
};

enum {
    SNAKE_PRESET_COUNT = 3
};

extern const Option SNAKE_OPTIONS[SNAKE_OPTION_COUNT];
extern const Preset SNAKE_PRESETS[SNAKE_PRESET_COUNT];

/* The options in the form that a tick wants them. */
typedef struct SnakeRules {
    int speed; /* moves a second */
    bool trail;
    bool reverse_kills;
    int limit_ticks; /* 0 for none */
} SnakeRules;

SnakeRules snake_rules_from(const Rules *rules);
