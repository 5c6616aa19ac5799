#include "bot/registry.h"

#include "base/text.h"
#include "bot/platformer/bots.h"
#include "bot/snake/bots.h"
#include "bot/tanks/bots.h"
#include "game/registry.h"

#include <assert.h>

static const Roster *const ROSTERS[GAME_COUNT] = {&TANKS_ROSTER, &SNAKE_ROSTER, &PLATFORMER_ROSTER};

const Roster *roster_of(const Game *game)
{
    const Roster *roster = ROSTERS[game_index(game)];
    assert(roster->game == game);
    return roster;
}

const Bot *roster_find(const Roster *roster, const char *name, Error *error)
{
    for (int i = 0; i < roster->count + roster->sparring_count; i++) {
        const Bot *bot = i < roster->count ? roster->bots[i] : roster->sparring[i - roster->count];
        if (text_same(name, bot->name)) {
            return bot;
        }
    }

    error_set(error, "unknown bot \"%.40s\"; the bots for %s are: ", name, roster->game->name);
    for (int i = 0; i < roster->count; i++) {
        error_list(error, i, roster->bots[i]->name);
    }
    return NULL;
}
