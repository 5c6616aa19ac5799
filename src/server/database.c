#include "server/database.h"

#include "base/memory.h"

#include <sodium.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    BUSY_MILLISECONDS = 2000
};

/* Entry n takes a file from user_version n to n + 1. Only ever add to the end. */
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

typedef enum Query {
    FIND_ACCOUNT,
    ADD_ACCOUNT,
    DROP_ACCOUNT,
    FIND_WINS,
    ADD_ROUND,
    BEST,
    QUERY_COUNT
} Query;

static const char *const SQL[QUERY_COUNT] = {
    [FIND_ACCOUNT] = "SELECT id, name, token_hash FROM accounts WHERE name_key = ?",
    [ADD_ACCOUNT] = "INSERT INTO accounts (name_key, name, token_hash) VALUES (?, ?, ?)",
    [DROP_ACCOUNT] = "DELETE FROM accounts WHERE name_key = ? AND token_hash = ?",
    [FIND_WINS] = "SELECT wins FROM scores WHERE game = ? AND account = ?",
    [ADD_ROUND] = "INSERT INTO scores (game, account, wins, rounds) VALUES (?, ?, ?, 1) "
                  "ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, rounds = rounds + 1",
    [BEST] = "SELECT name, wins, rounds FROM scores JOIN accounts ON id = account WHERE game = ? "
             "ORDER BY wins DESC, rounds, account LIMIT ?",
};

struct Database {
    char *path;
    sqlite3 *connection; /* NULL while the file cannot be read */
    sqlite3_stmt *queries[QUERY_COUNT];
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

/* The version is read again under the lock, since another process may have just changed it. */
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
    for (int i = 0; i < QUERY_COUNT; i++) {
        sqlite3_finalize(database->queries[i]);
        database->queries[i] = NULL;
    }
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
    bool fine = read_version(database, &version, error) &&
                execute(database, "PRAGMA synchronous = FULL", error) &&
                (version == COUNT_OF(MIGRATIONS) || migrate(database, error));
    for (int i = 0; fine && i < QUERY_COUNT; i++) {
        fine = sqlite3_prepare_v2(database->connection, SQL[i], -1, &database->queries[i], NULL) ==
                   SQLITE_OK ||
               explain(database, error);
    }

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

/* Every query's first parameter is a text. */
static sqlite3_stmt *begin_query(Database *database, Query query, const char *first)
{
    sqlite3_stmt *statement = database->queries[query];
    sqlite3_bind_text(statement, 1, first, -1, SQLITE_TRANSIENT);
    return statement;
}

/* Returns whether the query's last step went well. */
static bool end_query(sqlite3_stmt *statement)
{
    return sqlite3_reset(statement) == SQLITE_OK;
}

static void copy_name(char name[NAME_SIZE], sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    snprintf(name, NAME_SIZE, "%s", text ? (const char *)text : "");
}

static bool find_account(Database *database, Login *login)
{
    sqlite3_stmt *row = begin_query(database, FIND_ACCOUNT, login->key);
    login->result = LOGIN_UNCLAIMED;
    if (sqlite3_step(row) == SQLITE_ROW) {
        const void *hash = sqlite3_column_blob(row, 2);
        bool matches = sqlite3_column_bytes(row, 2) == sizeof(TokenHash) &&
                       sodium_memcmp(hash, &login->offered, sizeof(TokenHash)) == 0;
        login->result = matches ? LOGIN_KNOWN : LOGIN_TAKEN;
        login->account = sqlite3_column_int64(row, 0);
        copy_name(login->name, row, 1);
    }
    return end_query(row);
}

static bool claim_account(Database *database, Login *login)
{
    sqlite3_stmt *insert = begin_query(database, ADD_ACCOUNT, login->key);
    sqlite3_bind_text(insert, 2, login->name, -1, SQLITE_TRANSIENT);
    sqlite3_bind_blob(insert, 3, &login->fresh, sizeof(TokenHash), SQLITE_TRANSIENT);
    sqlite3_step(insert);
    login->result = LOGIN_CLAIMED;
    login->account = sqlite3_last_insert_rowid(database->connection);
    return end_query(insert);
}

/* Changes nothing. */
static bool look_up(Database *database, Login *login)
{
    bool fine = find_account(database, login);
    for (int game = 0; fine && login->result == LOGIN_KNOWN && game < GAME_COUNT; game++) {
        sqlite3_stmt *row = begin_query(database, FIND_WINS, GAMES[game]->name);
        sqlite3_bind_int64(row, 2, login->account);
        login->wins[game] = sqlite3_step(row) == SQLITE_ROW ? sqlite3_column_int(row, 0) : 0;
        fine = end_query(row);
    }
    return fine;
}

static bool wants_to_claim(const Login *login)
{
    return login->result == LOGIN_UNCLAIMED && login->may_claim;
}

static bool run_login(Database *database, Login *login)
{
    return look_up(database, login) && (!wants_to_claim(login) || claim_account(database, login));
}

static bool run_release(Database *database, const Login *login)
{
    sqlite3_stmt *removal = begin_query(database, DROP_ACCOUNT, login->key);
    sqlite3_bind_blob(removal, 2, &login->fresh, sizeof(TokenHash), SQLITE_TRANSIENT);
    sqlite3_step(removal);
    return end_query(removal);
}

static bool run_results(Database *database, const Results *results)
{
    bool fine = true;
    for (int i = 0; fine && i < results->count; i++) {
        sqlite3_stmt *upsert = begin_query(database, ADD_ROUND, results->game->name);
        sqlite3_bind_int64(upsert, 2, results->accounts[i]);
        sqlite3_bind_int(upsert, 3, results->won[i]);
        sqlite3_step(upsert);
        fine = end_query(upsert);
    }
    return fine;
}

static bool run_job(Database *database, StoreJob *job)
{
    switch (job->kind) {
    case JOB_LOGIN:
        return run_login(database, &job->login);
    case JOB_RELEASE:
        return run_release(database, &job->login);
    default:
        return run_results(database, &job->results);
    }
}

/* IMMEDIATE, since a transaction that has begun by reading does not wait for the lock. */
static bool transact(Database *database, StoreJob *jobs, Error *error)
{
    bool fine = execute(database, "BEGIN IMMEDIATE", error);
    for (StoreJob *job = jobs; fine && job; job = job->next) {
        fine = run_job(database, job) || explain(database, error);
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
        if (job->kind == JOB_LOGIN && (!database->connection || !look_up(database, &job->login) ||
                                       wants_to_claim(&job->login))) {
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

    for (int game = 0; game < GAME_COUNT; game++) {
        Board *board = &boards->games[game];
        sqlite3_stmt *row = begin_query(database, BEST, GAMES[game]->name);
        sqlite3_bind_int(row, 2, MAX_BOARD_ENTRIES);

        for (board->count = 0; sqlite3_step(row) == SQLITE_ROW; board->count++) {
            BoardEntry *entry = &board->entries[board->count];
            copy_name(entry->name, row, 0);
            entry->wins = sqlite3_column_int(row, 1);
            entry->rounds = sqlite3_column_int(row, 2);
        }
        if (!end_query(row)) {
            return explain(database, error);
        }
    }
    return true;
}
