/* A tournament as someone asks for it. All that it points to is borrowed. */
#pragma once

#include "lab/tournament/schedule.h"
#include "referee/lineup.h"

typedef struct TournamentPlan {
    Lineup lineup; /* the game, the rules and the level; its seats and its goal are not used */
    Schedule schedule;
    Entrant players[MAX_TOURNAMENT_PLAYERS]; /* no people; each has its `spec` */
    uint64_t seed;
    int jobs;
    ProgramLimits limits;
    const char *replay_folder; /* may be NULL */
} TournamentPlan;
