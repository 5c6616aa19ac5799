/* Hands out the rounds of one match to several threads, and enters their results strictly in round
 * order, so that the outcome does not depend on how many threads there are or which is faster. */
#pragma once

#include "match/standings.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

/* How far play may run ahead of the oldest round that is still going. */
enum {
    LEDGER_WINDOW = 128
};

/* A round that has been played, or has failed part of the way. */
typedef struct PlayedRound {
    int number;
    bool failed;
    Error error;
    RoundResult result;
    Buffer stream;
    FILE *trace; /* a temporary file, or NULL */
} PlayedRound;

typedef struct Ledger {
    /* Set these before ledger_open. */
    Goal goal;
    bool record;
    FILE *trace; /* borrowed; may be NULL */

    /* Read these after every thread has ended. */
    Standings standings;
    Buffer stream; /* passes to the caller */
    bool failed;
    Error error;

    atomic_bool closed; /* no more rounds are wanted, and those under way may be dropped */
    pthread_mutex_t lock;
    pthread_cond_t advanced;
    int rounds_claimed;
    int draws_in_a_row;
    PlayedRound waiting[LEDGER_WINDOW];
} Ledger;

void ledger_open(Ledger *ledger);
void ledger_destroy(Ledger *ledger);

/* The number of the next round to play, or 0 when there is none. */
int ledger_claim(Ledger *ledger);

/* Takes over the round's stream and trace. */
void ledger_submit(Ledger *ledger, const PlayedRound *round);

void ledger_abandon(Ledger *ledger, const Error *reason);

/* How much of the goal's count has been reached. */
int ledger_progress(Ledger *ledger);
