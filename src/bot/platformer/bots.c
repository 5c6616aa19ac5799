#include "bot/platformer/bots.h"

#include "game/platformer/platformer.h"

static const Bot *const BOTS[] = {&IDLE_BOT, &RANDOM_BOT, &PLATFORMER_NEO_BOT};

const Roster PLATFORMER_ROSTER = {
    .game = &PLATFORMER_GAME,
    .bots = BOTS,
    .count = COUNT_OF(BOTS),
    .usual = &PLATFORMER_NEO_BOT,
};
