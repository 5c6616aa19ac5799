#include "server/database.h"

#include "base/memory.h"
#include "server/queries.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    BUSY_MILLISECONDS = 2000
};

/* Entry n takes a file from user_version n to n + 1. Only ever add to the end. Foreign keys
 * are left unenforced, or one result for an account that a host has deleted would fail every batch.
 */
static const char *const MIGRATIONS[] = {
    "CREATE TABLE accounts ("
    "  id INTEGER PRIMARY KEY,"
    "  name TEXT NOT NULL,"
    "  name_key TEXT NOT NULL UNIQUE,"
    "  token_hash BLOB NOT NULL,"
    "  created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);"
    "CREATE TABLE scores ("
    "  account INTEGER NOT NULL REFERENCES accounts (id),"
    "  game TEXT NOT NULL,"
    "  wins INTEGER NOT NULL,"
    "  rounds INTEGER NOT NULL,"
    "  PRIMARY KEY (account, game)) WITHOUT ROWID;"
    "CREATE INDEX scores_by_rank ON scores (game, wins DESC, rounds, account);",
};

struct Database {
    char *path;
    sqlite3 *connection; /* NULL while the file cannot be read */
    Queries queries;
    int failure;   /* SQLite's code for the latest */
    bool writable; /* as far as the latest transaction showed */
};

static bool explain(Database *database, Error *error)
{
    database->failure = sqlite3_errcode(database->connection);
    return error_set(error, "%s", sqlite3_errmsg(database->connection));
}

static bool execute(Database *database, const char *sql, Error *error)
{
    return sqlite3_exec(database->connection, sql, NULL, NULL, NULL) == SQLITE_OK ||
           explain(database, error);
}

/* Some failures end the transaction by themselves, and some leave it open. */
static void roll_back(Database *database)
{
    if (!sqlite3_get_autocommit(database->connection)) {
        sqlite3_exec(database->connection, "ROLLBACK", NULL, NULL, NULL);
    }
}

/* Fails for a format that we do not know. */
static bool read_version(Database *database, int *version, Error *error)
{
    sqlite3_stmt *query = NULL;
    bool read = sqlite3_prepare_v2(database->connection, "PRAGMA user_version", -1, &query, NULL) ==
                    SQLITE_OK &&
                sqlite3_step(query) == SQLITE_ROW;
    *version = read ? sqlite3_column_int(query, 0) : 0;
    read = read || explain(database, error);
    sqlite3_finalize(query);

    if (*version < 0 || *version > COUNT_OF(MIGRATIONS)) {
        database->failure = SQLITE_NOTADB;
        return error_set(error, "it is in format %d; get a newer Bankshot", *version);
    }
    return read;
}

/* The version is read again under the lock, since another process may have just changed it.
 * Where a write-ahead log is not possible, SQLite keeps its journal, which is slower but as safe.
 */
static bool migrate(Database *database, Error *error)
{
    int version = 0;
    bool fine = execute(database, "PRAGMA journal_mode = WAL; BEGIN IMMEDIATE", error) &&
                read_version(database, &version, error);
    for (; fine && version < COUNT_OF(MIGRATIONS); version++) {
        fine = execute(database, MIGRATIONS[version], error);
    }

    char stamp[64];
    snprintf(stamp, sizeof stamp, "PRAGMA user_version = %d; COMMIT", version);
    return fine && execute(database, stamp, error);
}

static void disconnect(Database *database)
{
    queries_finalize(&database->queries);
    sqlite3_close(database->connection);
    database->connection = NULL;
}

/* Closing would fold a write-ahead log into the file, and we must not change one that we refuse.
 * An empty log is only our own, and closing removes it. */
static void spare_the_log(Database *database)
{
    struct stat log;
    const char *file = sqlite3_db_filename(database->connection, "main");
    if (stat(sqlite3_filename_wal(file), &log) == 0 && log.st_size > 0) {
        sqlite3_db_config(database->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, (int *)NULL);
    }
}

/* A file that is up to date is only read, so this works while it cannot be written. */
static bool connect_to_file(Database *database, Error *error)
{
    if (sqlite3_open(database->path, &database->connection) != SQLITE_OK) {
        explain(database, error);
        database->failure = SQLITE_ERROR;
        disconnect(database);
        return false;
    }
    sqlite3_busy_timeout(database->connection, BUSY_MILLISECONDS);

    int version = 0;
    bool fine =
        read_version(database, &version, error) &&
        execute(database, "PRAGMA synchronous = FULL", error) &&
        (version == COUNT_OF(MIGRATIONS) || migrate(database, error)) &&
        (queries_prepare(&database->queries, database->connection) || explain(database, error));
    if (!fine) {
        spare_the_log(database);
        disconnect(database);
    }
    return fine;
}

/* Whether the fault is in the file's surroundings, and so may end. */
static bool may_pass(int failure)
{
    return failure == SQLITE_BUSY || failure == SQLITE_READONLY || failure == SQLITE_IOERR ||
           failure == SQLITE_FULL || failure == SQLITE_CANTOPEN;
}

Database *database_open(const char *path, Error *error)
{
    Database *database = memory_zeroed(sizeof *database);
    database->path = memory_zeroed(strlen(path) + 1);
    memcpy(database->path, path, strlen(path) + 1);

    if (!connect_to_file(database, error) && !may_pass(database->failure)) {
        error_wrap(error, "cannot use %s", path);
        database_close(database);
        return NULL;
    }
    return database;
}

void database_close(Database *database)
{
    disconnect(database);
    free(database->path);
    free(database);
}

/* IMMEDIATE, since a transaction that has begun by reading does not wait for the lock. */
static bool transact(Database *database, StoreJob *jobs, Error *error)
{
    bool fine = execute(database, "BEGIN IMMEDIATE", error);
    for (StoreJob *job = jobs; fine && job; job = job->next) {
        fine = queries_run_job(&database->queries, job) || explain(database, error);
    }
    return fine && execute(database, "COMMIT", error);
}

static bool stay_connected(Database *database, Error *error)
{
    /* SQLite settles whether a file is read-only as it opens it. */
    if (!database->writable && database->failure == SQLITE_READONLY) {
        disconnect(database);
    }
    return database->connection || connect_to_file(database, error);
}

/* Those who have accounts can still log in, and so come back to their seats. */
static void answer_without_writing(Database *database, StoreJob *jobs)
{
    for (StoreJob *job = jobs; job; job = job->next) {
        if (job->kind == JOB_LOGIN &&
            (!database->connection || !queries_look_up(&database->queries, &job->login))) {
            job->login.result = LOGIN_FAILED;
        }
    }
}

bool database_run(Database *database, StoreJob *jobs, Error *error)
{
    /* A migration writes even when the version stays the same, which shows that it is possible. */
    database->writable = stay_connected(database, error) &&
                         (database->writable || migrate(database, error)) &&
                         transact(database, jobs, error);
    if (!database->writable) {
        if (database->connection) {
            roll_back(database);
        }
        answer_without_writing(database, jobs);
    }
    return database->writable;
}

bool database_read_boards(Database *database, Boards *boards, Error *error)
{
    if (!database->connection) {
        return error_set(error, "the database is not open");
    }
    return queries_read_boards(&database->queries, boards) || explain(database, error);
}
