#include "game/registry.h"

#include "base/text.h"
#include "game/platformer/platformer.h"
#include "game/snake/snake.h"
#include "game/tanks/tanks.h"

const Game *const GAMES[GAME_COUNT] = {&TANKS_GAME, &SNAKE_GAME, &PLATFORMER_GAME};

const Game *game_list_find(GameList list, const char *name)
{
    for (int i = 0; i < list.count; i++) {
        const Game *game = list.games[i];
        if (text_same(name, game->name)) {
            return game;
        }
    }
    return NULL;
}

const Game *game_find(const char *name, Error *error)
{
    const Game *game = game_list_find(ALL_GAMES, name);
    if (game) {
        return game;
    }

    Error names = {0};
    for (int i = 0; i < GAME_COUNT; i++) {
        error_list(&names, i, GAMES[i]->name);
    }
    error_say(error, "unknown game \"{text}\"; the games are: {names}",
              ARG_CUT("text", name, QUOTED_BYTES), ARG("names", names.text));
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
