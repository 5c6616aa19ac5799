/* Levels that are within the online limits, and are made to cost a server as much as they can. */
#pragma once

#include "game/game.h"

typedef struct CostlyLevel {
    const char *name;
    const Game *game;
    Buffer packed;     /* the caller frees it */
    bool is_also_sent; /* it is among those whose transfer is timed */
} CostlyLevel;

int costly_level_count(void);
CostlyLevel costly_level(int index);
