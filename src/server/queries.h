/* The statements that do the store's jobs, on a connection that someone else keeps. After a
 * failure, the connection has SQLite's account of it. */
#pragma once

#include "server/store.h"

#include <sqlite3.h>

typedef enum Query {
    FIND_ACCOUNT,
    ADD_ACCOUNT,
    DROP_ACCOUNT,
    FIND_WINS,
    ADD_ROUND,
    BEST,
    QUERY_COUNT
} Query;

/* Zeroed, none is prepared. It owns them until queries_finalize. */
typedef struct Queries {
    sqlite3_stmt *statements[QUERY_COUNT];
} Queries;

bool queries_prepare(Queries *queries, sqlite3 *connection);
void queries_finalize(Queries *queries);

bool queries_run_job(Queries *queries, StoreJob *job);
/* Answers a login without writing. Fails if it would have claimed its name. */
bool queries_look_up(Queries *queries, Login *login);
bool queries_read_boards(Queries *queries, Boards *boards);
