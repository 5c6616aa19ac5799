#include "bot/snake/bots.h"

#include "game/snake/snake.h"

static const Bot *const BOTS[] = {&IDLE_BOT};

const Roster SNAKE_ROSTER = {
    .game = &SNAKE_GAME,
    .bots = BOTS,
    .count = COUNT_OF(BOTS),
    .usual = &IDLE_BOT,
};
