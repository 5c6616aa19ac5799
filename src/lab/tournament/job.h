/* One thread's share of a tournament. */
#pragma once

#include "lab/bot_process.h"
#include "lab/tournament/fixture_queue.h"

/* Zeroed, with its queue set, it is ready. It has a process of its own for each external bot, from
 * that bot's first round here until it fails or the job is finished. */
typedef struct TournamentJob {
    FixtureQueue *queue;
    BotProcess processes[MAX_TOURNAMENT_PLAYERS];
} TournamentJob;

/* Plays rounds until the queue has no more. A failure that is no bot's stops the queue. */
void tournament_job_play(TournamentJob *job);

/* Lets its bots exit. */
void tournament_job_finish(TournamentJob *job);
