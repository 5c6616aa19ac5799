/* The list of games. All of them are static data. */
#pragma once

#include "game/game.h"

enum {
    GAME_COUNT = 3
};

extern const Game *const GAMES[GAME_COUNT];

const Game *game_find(const char *name, Error *error);

/* A game's place in GAMES. The lists of bots and of views are in the same order. */
int game_index(const Game *game);
