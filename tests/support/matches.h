/* Whole matches between bots. */
#pragma once

#include "referee/referee.h"

/* The standard rules, changed as in "width=8 slide=off" or "preset=party teams=2". */
Rules rules_with(const Game *game, const char *settings);

/* `bots` are names with spaces between them, and `settings` is as for rules_with. */
Referee referee_between(const Game *game, const char *bots, const char *settings, Goal goal,
                        uint64_t seed);

void referee_play_out(Referee *referee);

Standings standings_between(const Game *game, const char *bots, const char *settings, int rounds,
                            uint64_t seed);
