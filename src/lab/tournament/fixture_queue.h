/* Hands out a tournament's rounds to several threads, and gathers their results.
 *
 * An external bot that gives no keys in any of its first few rounds is withdrawn, and forfeits the
 * rest without being started. Its later rounds wait until that is settled, so that it does not
 * depend on how many threads there are. */
#pragma once

#include "lab/tournament/plan.h"
#include "lab/tournament/scoreboard.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct PlayerStatus {
    bool has_played; /* it has given keys, or is built in */
    int claimed;     /* fixtures */
    int forfeits;
} PlayerStatus;

typedef struct FixtureQueue {
    const TournamentPlan *plan;
    atomic_bool stopped; /* before its end: rounds under way are dropped */

    pthread_mutex_t lock; /* for all that follows */
    pthread_cond_t changed;
    Error reason; /* for stopping */
    int claimed;
    int played;
    FixtureResult *results;
    PlayerStatus players[MAX_TOURNAMENT_PLAYERS];
    Buffer notices; /* Errors, oldest first */
} FixtureQueue;

typedef struct Assignment {
    int index;
    Fixture fixture;
    SeatSet withdrawn;
} Assignment;

/* The plan is borrowed until fixture_queue_destroy. */
void fixture_queue_init(FixtureQueue *queue, const TournamentPlan *plan);
void fixture_queue_destroy(FixtureQueue *queue);

/* Returns false when there is no more to play. */
bool fixture_queue_claim(FixtureQueue *queue, Assignment *assignment);
/* Says that a player's program has given its first keys. */
void fixture_queue_note_start(FixtureQueue *queue, int player);
/* `causes` has one for each seat that has forfeited and was not withdrawn. */
void fixture_queue_submit(FixtureQueue *queue, const Assignment *assignment, FixtureResult result,
                          const Error causes[]);
/* Only the first reason is kept. */
void fixture_queue_stop(FixtureQueue *queue, const Error *reason);

int fixture_queue_played(FixtureQueue *queue);
/* Takes the oldest message about a bot that has failed, if there is one. */
bool fixture_queue_next_notice(FixtureQueue *queue, Error *notice);
/* Returns false, with the reason, if the tournament was stopped. */
bool fixture_queue_standings(FixtureQueue *queue, Scoreboard *board, Error *error);
