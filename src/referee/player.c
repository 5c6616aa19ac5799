#include "referee/player.h"

#include "base/memory.h"
#include "bot/registry.h"

#include <stdlib.h>

void player_destroy(Player *player)
{
    if (player->type) {
        player->type->destroy(player->self);
    }
    *player = (Player){0};
}

bool player_end_round(Player player, const Match *match, Error *error)
{
    return !player.type || !player.type->end_round ||
           player.type->end_round(player.self, match, error);
}

bool players_warm_up(const Player players[MAX_SEATS], const Match *match, bool *ready, Error *error)
{
    *ready = true;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const PlayerType *type = players[seat].type;
        bool is_ready = true;
        if (type && type->warm_up &&
            !type->warm_up(players[seat].self, match, seat, &is_ready, error)) {
            return false;
        }
        *ready &= is_ready;
    }
    return true;
}

static bool bot_begin_round(void *self, const Match *match, int seat, Error *error)
{
    (void)error;
    brain_reset(self, seat, config_round(&match->config, match->round).seed);
    return true;
}

static bool bot_decide(void *self, const Match *match, Buttons *buttons, Error *error)
{
    (void)error;
    *buttons = brain_think(self, &match->world);
    return true;
}

static void bot_destroy(void *self)
{
    brain_destroy(self);
    free(self);
}

static const PlayerType BOT_PLAYER = {
    .begin_round = bot_begin_round,
    .decide = bot_decide,
    .destroy = bot_destroy,
};

Player player_from_bot(const Bot *bot)
{
    Brain *brain = memory_zeroed(sizeof *brain);
    *brain = brain_create(bot);
    return (Player){&BOT_PLAYER, brain};
}

/* The brain comes first, so that this is also a Brain. */
typedef struct NamedBot {
    Brain brain;
    const char *name;
} NamedBot;

static bool named_bot_begin_round(void *self, const Match *match, int seat, Error *error)
{
    NamedBot *named = self;
    const Roster *roster = roster_of(match->config.game);
    const Bot *bot = named->name ? roster_find(roster, named->name, error) : roster->usual;
    if (!bot) {
        return false;
    }
    brain_destroy(&named->brain);
    named->brain = brain_create(bot);
    return bot_begin_round(self, match, seat, error);
}

static const PlayerType NAMED_BOT_PLAYER = {
    .begin_round = named_bot_begin_round,
    .decide = bot_decide,
    .destroy = bot_destroy,
};

Player player_from_name(const char *name)
{
    NamedBot *named = memory_zeroed(sizeof *named);
    named->name = name;
    return (Player){&NAMED_BOT_PLAYER, named};
}
