/* A source of buttons that the referee asks on every tick: a built-in bot, or a program at the end
 * of a pipe. A zeroed Player is none, and stands for a person. */
#pragma once

#include "bot/bot.h"
#include "match/match.h"

/* The match is borrowed for each call. A call that fails ends the match. */
typedef struct PlayerType {
    bool (*begin_round)(void *self, const Match *match, int seat, Error *error);
    /* Sees the state before a step, and gives the buttons held during it. */
    bool (*decide)(void *self, const Match *match, Buttons *buttons, Error *error);
    /* May be NULL. */
    bool (*end_round)(void *self, const Match *match, Error *error);
    void (*destroy)(void *self);
    /* NULL unless it may need time to start. It is called on each tick or frame until `ready`:
     * during the first countdown, or with a NULL match, before a server is joined. */
    bool (*warm_up)(void *self, const Match *match, int seat, bool *ready, Error *error);
} PlayerType;

/* Whoever holds a Player owns it, and ends it with player_destroy. */
typedef struct Player {
    const PlayerType *type;
    void *self;
} Player;

void player_destroy(Player *player);

/* Tells a player that the round is over, unless it is none or has no `end_round`. */
bool player_end_round(Player player, const Match *match, Error *error);

/* Warms up those that need it, and says whether all of them are ready. */
bool players_warm_up(const Player players[MAX_SEATS], const Match *match, bool *ready,
                     Error *error);

Player player_from_bot(const Bot *bot);

/* The bot of that name in whichever game is being played, or with NULL, the usual one. It fails in
 * a game that has none. The name is borrowed for as long as the player lives. */
Player player_from_name(const char *name);
