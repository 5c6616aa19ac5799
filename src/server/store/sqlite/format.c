#include "server/store/sqlite/format.h"

#include <stdio.h>

/* A migration is in parts, since C limits the length of a string. */
enum {
    MAX_PARTS = 2
};

/* Entry n takes a file from user_version n to n + 1. Only ever add to the end.
 * Foreign keys are left unenforced, as they are in SQLite's shell. A trigger does their work, so
 * that an account that is deleted by hand leaves nothing behind either. */
static const char *const MIGRATIONS[][MAX_PARTS] = {
    {"CREATE TABLE accounts ("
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
     "CREATE INDEX scores_by_rank ON scores (game, wins DESC, rounds, account);"},

    /* A token's id is its account's, so that a copy in memory and the file agree on it. */
    {"CREATE TABLE credentials ("
     "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
     "  account INTEGER NOT NULL REFERENCES accounts (id),"
     "  kind TEXT NOT NULL CHECK (kind IN ('device', 'token', 'link', 'recovery')),"
     "  key BLOB NOT NULL,"
     "  label TEXT NOT NULL DEFAULT '',"
     "  source INTEGER NOT NULL DEFAULT 0,"
     "  added_at INTEGER NOT NULL,"
     "  used_at INTEGER NOT NULL);"
     "CREATE INDEX credentials_by_account ON credentials (account);"
     "CREATE INDEX tokens_by_hash ON credentials (key) WHERE kind = 'token';"
     "CREATE UNIQUE INDEX credentials_by_key ON credentials (key) WHERE kind <> 'token';"
     "INSERT INTO credentials (id, account, kind, key, added_at, used_at)"
     "  SELECT id, id, 'token', token_hash, made, made FROM (SELECT *,"
     "    coalesce(strftime('%s', created_at), strftime('%s', 'now')) AS made FROM accounts)"
     "  WHERE length(token_hash) = 32;"

     /* New ids start above those of deleted accounts whose scores were left behind. */
     "CREATE TABLE new_accounts ("
     "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
     "  name TEXT NOT NULL,"
     "  name_key TEXT NOT NULL UNIQUE,"
     "  created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,"
     "  folded_look TEXT,"
     "  written_look TEXT,"
     "  looks_version TEXT);"
     "INSERT INTO new_accounts (id, name, name_key, created_at)"
     "  SELECT id, name, name_key, created_at FROM accounts;"
     "DELETE FROM sqlite_sequence WHERE name = 'new_accounts';"
     "INSERT INTO sqlite_sequence SELECT 'new_accounts', coalesce(max(id), 0)"
     "  FROM (SELECT id FROM accounts UNION SELECT account FROM scores);"
     "DELETE FROM scores WHERE account NOT IN (SELECT id FROM accounts);"
     "DROP TABLE accounts;"
     "ALTER TABLE new_accounts RENAME TO accounts;"
     "CREATE INDEX accounts_by_folded_look ON accounts (folded_look);"
     "CREATE INDEX accounts_by_written_look ON accounts (written_look);"
     "CREATE TABLE reserved_names ("
     "  id INTEGER PRIMARY KEY,"
     "  name TEXT NOT NULL,"
     "  name_key TEXT NOT NULL UNIQUE,"
     "  folded_look TEXT,"
     "  written_look TEXT,"
     "  looks_version TEXT);"

     /* `rating` is what is shown, or -1 for none. */
     "ALTER TABLE scores ADD program INTEGER NOT NULL DEFAULT 0;"
     "ALTER TABLE scores ADD rating INTEGER NOT NULL DEFAULT -1;"
     "ALTER TABLE scores ADD mean REAL NOT NULL DEFAULT 0;"
     "ALTER TABLE scores ADD deviation REAL NOT NULL DEFAULT 0;"
     "ALTER TABLE scores ADD first_beaten INTEGER NOT NULL DEFAULT 0;"
     "ALTER TABLE scores ADD proven INTEGER NOT NULL DEFAULT 0;"
     "CREATE INDEX scores_by_rating"
     "  ON scores (game, program, rating DESC, wins DESC, rounds, account);"
     "CREATE TABLE rivalries ("
     "  account INTEGER NOT NULL REFERENCES accounts (id),"
     "  game TEXT NOT NULL,"
     "  opponent INTEGER NOT NULL,"
     "  meetings INTEGER NOT NULL,"
     "  gain REAL NOT NULL,"
     "  PRIMARY KEY (account, game, opponent)) WITHOUT ROWID;"
     "CREATE INDEX rivalries_by_opponent ON rivalries (opponent);"

     /* A ban has an account or a network. `ends_at` is 0 for never. */
     "CREATE TABLE bans ("
     "  account INTEGER UNIQUE REFERENCES accounts (id),"
     "  network BLOB UNIQUE,"
     "  reason TEXT NOT NULL,"
     "  ends_at INTEGER NOT NULL);"
     "CREATE TABLE server_key (id INTEGER PRIMARY KEY CHECK (id = 1), secret BLOB NOT NULL);"
     "CREATE TABLE orders ("
     "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
     "  kind TEXT NOT NULL,"
     "  text TEXT NOT NULL,"
     "  given_at INTEGER NOT NULL);"
     "CREATE TABLE answers (order_id INTEGER NOT NULL, text TEXT NOT NULL);",

     /* The times of these tables are in milliseconds. */
     "CREATE TABLE rounds (id INTEGER PRIMARY KEY, saved_at INTEGER NOT NULL);"
     "CREATE INDEX rounds_by_time ON rounds (saved_at);"
     "CREATE TABLE nodes ("
     "  id INTEGER PRIMARY KEY,"
     "  url TEXT NOT NULL,"
     "  udp TEXT NOT NULL,"
     "  keeps_rooms INTEGER NOT NULL,"
     "  load INTEGER NOT NULL,"
     "  seen_at INTEGER NOT NULL,"
     "  steady_since INTEGER NOT NULL,"
     "  lapses INTEGER NOT NULL,"
     "  ended INTEGER NOT NULL);"
     "CREATE TABLE logins ("
     "  account INTEGER NOT NULL,"
     "  node INTEGER NOT NULL,"
     "  replaced INTEGER NOT NULL,"
     "  PRIMARY KEY (account, node)) WITHOUT ROWID;"
     "CREATE INDEX logins_by_node ON logins (node, replaced);"
     "CREATE TABLE rooms ("
     "  code TEXT PRIMARY KEY,"
     "  node INTEGER NOT NULL,"
     "  ownership INTEGER NOT NULL,"
     "  reserved INTEGER NOT NULL,"
     "  created_at INTEGER NOT NULL,"
     "  saved_at INTEGER NOT NULL,"
     "  on_offer INTEGER NOT NULL,"
     "  rank INTEGER NOT NULL,"
     "  free_seats INTEGER NOT NULL,"
     "  name TEXT NOT NULL,"
     "  game TEXT NOT NULL,"
     "  seats INTEGER NOT NULL,"
     "  players INTEGER NOT NULL,"
     "  spectators INTEGER NOT NULL,"
     "  playing INTEGER NOT NULL,"
     "  state BLOB NOT NULL);"
     "CREATE TABLE places (account INTEGER PRIMARY KEY, code TEXT NOT NULL);"
     "CREATE INDEX places_by_code ON places (code);"
     "CREATE TRIGGER forget_room AFTER DELETE ON rooms BEGIN"
     "  DELETE FROM places WHERE code = old.code;"
     "END;"

     "CREATE TRIGGER forget_account AFTER DELETE ON accounts BEGIN"
     "  DELETE FROM credentials WHERE account = old.id;"
     "  DELETE FROM scores WHERE account = old.id;"
     "  DELETE FROM rivalries WHERE account = old.id OR opponent = old.id;"
     "  DELETE FROM bans WHERE account = old.id;"
     "  DELETE FROM places WHERE account = old.id;"
     "END;"},

    /* A room's levels are apart from its row, which every save writes whole. */
    {"ALTER TABLE rooms ADD level TEXT NOT NULL DEFAULT '';"
     "CREATE TABLE room_levels (code TEXT PRIMARY KEY, levels BLOB NOT NULL);"
     "CREATE TRIGGER forget_room_levels AFTER DELETE ON rooms BEGIN"
     "  DELETE FROM room_levels WHERE code = old.code;"
     "END;"},
};

static int read_version(Sql *sql)
{
    int version = (int)sql_select_int(sql, "PRAGMA user_version", SQL_NO_VALUES);
    if (version < 0 || version > COUNT_OF(MIGRATIONS)) {
        Error error;
        error_set(&error, "it is in format %d; get a newer Bankshot", version);
        sql_fail(sql, SQLITE_NOTADB, error.text);
    }
    return version;
}

bool format_is_current(Sql *sql)
{
    return read_version(sql) == COUNT_OF(MIGRATIONS);
}

void format_upgrade(Sql *sql)
{
    for (int version = read_version(sql); sql_ok(sql) && version < COUNT_OF(MIGRATIONS);
         version++) {
        for (int part = 0; part < MAX_PARTS && MIGRATIONS[version][part]; part++) {
            sql_script(sql, MIGRATIONS[version][part]);
        }
    }

    char stamp[64];
    snprintf(stamp, sizeof stamp, "PRAGMA user_version = %d", COUNT_OF(MIGRATIONS));
    sql_script(sql, stamp);
}
