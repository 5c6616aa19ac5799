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

const Bot *roster_at(const Roster *roster, int index)
{
    if (index < roster->count) {
        return roster->bots[index];
    }
    index -= roster->count;
    if (index < roster->rival_count) {
        return roster->rivals[index];
    }
    index -= roster->rival_count;
    return index < roster->sparring_count ? roster->sparring[index] : NULL;
}

int roster_rung(const Roster *roster, const Bot *bot)
{
    int rung = roster->rival_count;
    while (rung > 0 && roster->rivals[rung - 1] != bot) {
        rung--;
    }
    return rung;
}

const Bot *roster_find(const Roster *roster, const char *name, Error *error)
{
    for (int i = 0; roster_at(roster, i); i++) {
        if (text_same(name, roster_at(roster, i)->name)) {
            return roster_at(roster, i);
        }
    }

    Error names = {0};
    for (int i = 0; i < roster->count + roster->rival_count; i++) {
        error_list(&names, i, roster_at(roster, i)->name);
    }
    error_say(error, "unknown bot \"{text}\"; the bots for {game} are: {names}",
              ARG_CUT("text", name, QUOTED_BYTES), ARG("game", roster->game->name),
              ARG("names", names.text));
    return NULL;
}
