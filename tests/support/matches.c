#include "support/matches.h"

#include "bot/tanks/bots.h"
#include "support/arena.h"
#include "support/check.h"

#include <stdio.h>

Referee referee_between(const char *bots, const char *settings, Goal goal, uint64_t seed)
{
    MatchConfig config = {&TANKS_GAME, tanks_rules(settings), goal, .seed = seed};
    Player players[MAX_SEATS] = {0};
    char name[32];
    for (int used = 0; sscanf(bots, "%31s%n", name, &used) == 1; bots += used) {
        Error error;
        const Bot *bot = roster_find(&TANKS_ROSTER, name, &error);
        assert_non_null(bot);
        players[config.seat_count] = player_from_bot(bot);
        config_add_seat(&config, name);
    }

    Referee referee = referee_create(&config);
    memcpy(referee.players, players, sizeof players);
    return referee;
}

void referee_play_out(Referee *referee)
{
    Error error;
    while (referee->match.phase != PHASE_FINISHED) {
        assert_true(referee_tick(referee, NULL, NULL, &error));
    }
}

Standings standings_between(const char *bots, const char *settings, int rounds, uint64_t seed)
{
    Referee referee = referee_between(bots, settings, (Goal){GOAL_ROUNDS, rounds}, seed);
    referee_play_out(&referee);
    Standings standings = referee.match.standings;
    referee_destroy(&referee);
    return standings;
}
