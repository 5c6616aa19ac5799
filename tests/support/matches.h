/* Whole matches of tanks between bots. */
#pragma once

#include "referee/referee.h"

/* `bots` are names with spaces between them, and `settings` is as for tanks_rules. */
Referee referee_between(const char *bots, const char *settings, Goal goal, uint64_t seed);

void referee_play_out(Referee *referee);

Standings standings_between(const char *bots, const char *settings, int rounds, uint64_t seed);
