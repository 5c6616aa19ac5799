#include "server/database.h"

#include "base/memory.h"

#include <sodium.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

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
    FIND_WINS,
    ADD_ROUND,
    BEST,
    QUERY_COUNT
} Query;

static const char *const SQL[QUERY_COUNT] = {
    [FIND_ACCOUNT] = "SELECT id, name, token_hash FROM accounts WHERE name_key = ?",
    [ADD_ACCOUNT] = "INSERT INTO accounts (name_key, name, token_hash) VALUES (?, ?, ?)",
    [FIND_WINS] = "SELECT wins FROM scores WHERE game = ? AND account = ?",
    [ADD_ROUND] = "INSERT INTO scores (game, account, wins, rounds) VALUES (?, ?, ?, 1) "
                  "ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, rounds = rounds + 1",
    [BEST] = "SELECT name, wins, rounds FROM scores JOIN accounts ON id = account WHERE game = ? "
             "ORDER BY wins DESC, rounds, account LIMIT ?",
};

struct Database {
    sqlite3 *connection;
    sqlite3_stmt *queries[QUERY_COUNT];
};

static bool explain(const Database *database, Error *error)
{
    return error_set(error, "%s", sqlite3_errmsg(database->connection));
}

static bool execute(Database *database, const char *sql, Error *error)
{
    return sqlite3_exec(database->connection, sql, NULL, NULL, NULL) == SQLITE_OK ||
           explain(database, error);
}

static bool read_version(Database *database, int *version, Error *error)
{
    sqlite3_stmt *query = NULL;
    bool read = sqlite3_prepare_v2(database->connection, "PRAGMA user_version", -1, &query, NULL) ==
                    SQLITE_OK &&
                sqlite3_step(query) == SQLITE_ROW;
    *version = read ? sqlite3_column_int(query, 0) : 0;
    read = read || explain(database, error);
    sqlite3_finalize(query);
    return read;
}

/* The version is written even when it stays the same, which shows that the file can be written. */
static bool migrate(Database *database, Error *error)
{
    int version = 0;
    if (!read_version(database, &version, error)) {
        return false;
    }
    if (version < 0 || version > COUNT_OF(MIGRATIONS)) {
        return error_set(error, "it is in format %d; get a newer Bankshot", version);
    }

    bool fine = execute(
        database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; BEGIN IMMEDIATE", error);
    for (; fine && version < COUNT_OF(MIGRATIONS); version++) {
        fine = execute(database, MIGRATIONS[version], error);
    }
    char stamp[64];
    snprintf(stamp, sizeof stamp, "PRAGMA user_version = %d; COMMIT", version);
    return fine && execute(database, stamp, error);
}

Database *database_open(const char *path, Error *error)
{
    Database *database = memory_zeroed(sizeof *database);
    bool fine = sqlite3_open(path, &database->connection) == SQLITE_OK || explain(database, error);
    fine = fine && sqlite3_busy_timeout(database->connection, BUSY_MILLISECONDS) == SQLITE_OK &&
           migrate(database, error);
    for (int i = 0; fine && i < QUERY_COUNT; i++) {
        fine = sqlite3_prepare_v2(database->connection, SQL[i], -1, &database->queries[i], NULL) ==
                   SQLITE_OK ||
               explain(database, error);
    }

    if (!fine) {
        error_wrap(error, "cannot use %s", path);
        database_close(database);
        return NULL;
    }
    return database;
}

void database_close(Database *database)
{
    for (int i = 0; i < QUERY_COUNT; i++) {
        sqlite3_finalize(database->queries[i]);
    }
    sqlite3_close(database->connection);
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

static bool run_login(Database *database, Login *login)
{
    bool fine = find_account(database, login);
    if (fine && login->result == LOGIN_UNCLAIMED && login->may_claim) {
        return claim_account(database, login);
    }

    for (int game = 0; fine && login->result == LOGIN_KNOWN && game < GAME_COUNT; game++) {
        sqlite3_stmt *row = begin_query(database, FIND_WINS, GAMES[game]->name);
        sqlite3_bind_int64(row, 2, login->account);
        login->wins[game] = sqlite3_step(row) == SQLITE_ROW ? sqlite3_column_int(row, 0) : 0;
        fine = end_query(row);
    }
    return fine;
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

bool database_run(Database *database, StoreJob *jobs, Error *error)
{
    bool fine = execute(database, "BEGIN", error);
    for (StoreJob *job = jobs; fine && job; job = job->next) {
        fine = job->kind == JOB_LOGIN ? run_login(database, &job->login)
                                      : run_results(database, &job->results);
        fine = fine || explain(database, error);
    }
    if (fine && execute(database, "COMMIT", error)) {
        return true;
    }

    sqlite3_exec(database->connection, "ROLLBACK", NULL, NULL, NULL);
    for (StoreJob *job = jobs; job; job = job->next) {
        if (job->kind == JOB_LOGIN) {
            job->login.result = LOGIN_FAILED;
        }
    }
    return false;
}

bool database_read_boards(Database *database, Boards *boards, Error *error)
{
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
