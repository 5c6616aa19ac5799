#include "client/screens/verdict.h"

#include <stdio.h>

static int announce(const Match *match, SeatSet winners, const char *what, const char *otherwise,
                    char text[LABEL_SIZE])
{
    int winner = seats_first(winners);
    if (winner == NO_SEAT || winners != seat_bit(winner)) {
        snprintf(text, LABEL_SIZE, "%s", otherwise);
        return NO_SEAT;
    }
    snprintf(text, LABEL_SIZE, "%s won the %s", match->config.names[winner], what);
    return winner;
}

int verdict_on_round(const Match *match, char text[LABEL_SIZE])
{
    const Outcome *outcome = &match->latest.outcome;
    return announce(match, outcome->winners, "round",
                    outcome->timed_out ? "Time ran out: a draw" : "Nobody left: a draw", text);
}

int verdict_on_match(const Match *match, char text[LABEL_SIZE])
{
    return announce(match, standings_leaders(&match->standings), "match", "The match is a draw",
                    text);
}
