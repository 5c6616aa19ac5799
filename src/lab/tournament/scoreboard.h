/* The standings of a tournament, worked out from the rounds that have been played. */
#pragma once

#include "game/game.h"
#include "lab/tournament/ratings.h"

typedef struct FixtureResult {
    bool is_played;
    SeatSet winners;
    SeatSet forfeits;
    int score; /* these two rank the runs of a solo tournament */
    int ticks;
} FixtureResult;

typedef struct PlayerRecord {
    Rating rating;
    int wins;
    int losses;
    int draws;
    int forfeits; /* among the losses */
} PlayerRecord;

/* A player's rounds against one opponent. */
typedef struct PairRecord {
    int wins;
    int draws;
    int both_forfeited;
} PairRecord;

typedef struct Scoreboard {
    int player_count;
    int played; /* fixtures */
    PlayerRecord players[MAX_TOURNAMENT_PLAYERS];
    PairRecord pairs[MAX_TOURNAMENT_PLAYERS][MAX_TOURNAMENT_PLAYERS];
    int ranking[MAX_TOURNAMENT_PLAYERS]; /* best first; equals stay in their order */
} Scoreboard;

/* There is a result for each fixture, played or not. */
void scoreboard_fill(Scoreboard *board, const Schedule *schedule, const FixtureResult results[]);
