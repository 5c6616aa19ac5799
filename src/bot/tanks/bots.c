#include "bot/tanks/bots.h"

#include "game/tanks/tanks.h"

static const Bot *const BOTS[] = {&IDLE_BOT, &TANKS_RANDOM_BOT, &TANKS_CADET_BOT, &TANKS_SMITH_BOT};

const Roster TANKS_ROSTER = {
    .game = &TANKS_GAME,
    .bots = BOTS,
    .count = COUNT_OF(BOTS),
    .usual = &TANKS_SMITH_BOT,
};
