#include "support/matches.h"

#include "bot/registry.h"
#include "support/check.h"

#include <stdio.h>

Rules rules_with(const Game *game, const char *settings)
{
    Rules rules = rules_standard(&game->rulebook);
    char key[32];
    char value[32];
    for (int used = 0; sscanf(settings, " %31[^=]=%31s%n", key, value, &used) == 2;
         settings += used) {
        Error error;
        if (strcmp(key, "preset") == 0) {
            const Preset *preset = preset_find(&game->rulebook, value, &error);
            assert_non_null(preset);
            rules = rules_of_preset(&game->rulebook, preset);
        } else {
            assert_true(rules_set(&game->rulebook, &rules, key, value, &error));
        }
    }
    return rules;
}

Referee referee_between(const Game *game, const char *bots, const char *settings, Goal goal,
                        uint64_t seed)
{
    MatchConfig config = {game, rules_with(game, settings), goal, .seed = seed};
    Player players[MAX_SEATS] = {0};
    char name[32];
    for (int used = 0; sscanf(bots, "%31s%n", name, &used) == 1; bots += used) {
        Error error;
        const Bot *bot = roster_find(roster_of(game), name, &error);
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

Standings standings_between(const Game *game, const char *bots, const char *settings, int rounds,
                            uint64_t seed)
{
    Referee referee = referee_between(game, bots, settings, (Goal){GOAL_ROUNDS, rounds}, seed);
    referee_play_out(&referee);
    Standings standings = referee.match.standings;
    referee_destroy(&referee);
    return standings;
}
