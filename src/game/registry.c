#include "game/registry.h"

#include "base/text.h"
#include "game/platformer/platformer.h"
#include "game/snake/snake.h"
#include "game/tanks/tanks.h"

const Game *const GAMES[GAME_COUNT] = {&TANKS_GAME, &SNAKE_GAME, &PLATFORMER_GAME};

const Game *game_find(const char *name, Error *error)
{
    for (int i = 0; i < GAME_COUNT; i++) {
        if (text_same(name, GAMES[i]->name)) {
            return GAMES[i];
        }
    }

    error_set(error, "unknown game \"%.40s\"; the games are: ", name);
    for (int i = 0; i < GAME_COUNT; i++) {
        error_list(error, i, GAMES[i]->name);
    }
    return NULL;
}

int game_index(const Game *game)
{
    int index = GAME_COUNT - 1;
    while (index > 0 && GAMES[index] != game) {
        index--;
    }
    return index;
}
