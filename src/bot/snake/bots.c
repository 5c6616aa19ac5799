#include "bot/snake/bots.h"

#include "game/snake/snake.h"

static const Bot *const BOTS[] = {&IDLE_BOT, &SNAKE_RANDOM_BOT, &SNAKE_CADET_BOT, &SNAKE_NEO_BOT};

const Roster SNAKE_ROSTER = {
    .game = &SNAKE_GAME,
    .bots = BOTS,
    .count = COUNT_OF(BOTS),
    .usual = &SNAKE_CADET_BOT,
};
