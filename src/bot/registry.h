/* Which bots play which game. All of them are static data. */
#pragma once

#include "bot/bot.h"

typedef struct Roster {
    const Game *game;
    const Bot *const *bots; /* weakest first */
    int count;
    const Bot *usual; /* the opponent when nobody names one */
    /* For benchmarks: they are found by name, but are in no menu. */
    const Bot *const *sparring;
    int sparring_count;
} Roster;

const Roster *roster_of(const Game *game);

const Bot *roster_find(const Roster *roster, const char *name, Error *error);
