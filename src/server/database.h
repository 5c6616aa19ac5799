/* Accounts and scores in SQLite. These calls block; one thread at a time may make them. */
#pragma once

#include "server/store.h"

typedef struct Database Database;

/* Makes or upgrades the file. One that is damaged or from a newer release is refused and left
 * untouched. A lock, a full disk or a lack of permission may pass, so those fail only the jobs. */
Database *database_open(const char *path, Error *error);
void database_close(Database *database);

/* Does a list of jobs as one transaction, and is durable on return. If it fails, nothing has been
 * written, and each login that needed a write or could not be looked up has the result
 * LOGIN_FAILED. After a failure, even an empty list succeeds only if the file can be written. */
bool database_run(Database *database, StoreJob *jobs, Error *error);

bool database_read_boards(Database *database, Boards *boards, Error *error);
