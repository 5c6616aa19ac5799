/* All that the rooms know of storage: jobs go in, and come back done some time later. */
#pragma once

#include "game/registry.h"
#include "net/messages.h"
#include "server/names.h"

/* A token is kept only as this. */
typedef struct TokenHash {
    uint8_t bytes[32];
} TokenHash;

typedef enum LoginResult {
    LOGIN_FAILED, /* the store is not working */
    LOGIN_KNOWN,
    LOGIN_CLAIMED,
    LOGIN_TAKEN,
    LOGIN_UNCLAIMED, /* the name is free, but `may_claim` was not set */
} LoginResult;

typedef struct Login {
    int member; /* who asked */
    char key[NAME_KEY_SIZE];
    TokenHash offered;
    bool may_claim;
    TokenHash fresh; /* to claim the name with, if it is free */

    LoginResult result;
    char name[NAME_SIZE]; /* as asked for; afterwards, as it was first claimed */
    int64_t account;
    int wins[GAME_COUNT];
} Login;

/* One round, for each account that played it. */
typedef struct Results {
    const Game *game;
    int count;
    int64_t accounts[MAX_SEATS];
    bool won[MAX_SEATS];
} Results;

typedef enum JobKind {
    JOB_LOGIN,
    JOB_RESULTS,
    JOB_RELEASE, /* undoes a login's claim, whose token reached nobody */
} JobKind;

typedef struct StoreJob {
    struct StoreJob *next;
    JobKind kind;
    union {
        Login login;
        Results results;
    };
} StoreJob;

/* For a login whose client has gone. Returns whether the job is to be stored again. */
static inline bool job_release_claim(StoreJob *job)
{
    bool claimed = job->kind == JOB_LOGIN && job->login.result == LOGIN_CLAIMED;
    if (claimed) {
        job->kind = JOB_RELEASE;
        job->next = NULL;
    }
    return claimed;
}

/* The best accounts of each game, by wins and then by fewest rounds. */
typedef struct Boards {
    Board games[GAME_COUNT];
} Boards;
