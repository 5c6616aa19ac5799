/* Accounts and scores in SQLite. These calls block; one thread at a time may make them. */
#pragma once

#include "server/store.h"

typedef struct Database Database;

/* Makes or upgrades the file. One from a newer release is refused and left untouched. */
Database *database_open(const char *path, Error *error);
void database_close(Database *database);

/* Does a list of jobs as one transaction, and is durable on return. If it fails, none of them has
 * happened and every login has the result LOGIN_FAILED. */
bool database_run(Database *database, StoreJob *jobs, Error *error);

bool database_read_boards(Database *database, Boards *boards, Error *error);
