/* The queries that copy a whole SQLite store into PostgreSQL. */
#include "server/store/sql/backend.h"

#include <assert.h>
#include <string.h>

enum {
    MAX_COLUMNS = 17
};

typedef struct TableCopy {
    const char *select;
    const char *insert;
    const char *types; /* a letter for each column: integer, real, text or blob */
} TableCopy;

#define COPY(table, columns, values, types)                                                     \
    {                                                                                           \
        "SELECT " columns " FROM " table, "INSERT INTO " table " (" columns ") VALUES " values, \
            types                                                                               \
    }
/* For rows that the target may have although it has no accounts. */
#define KEEPING_OURS " ON CONFLICT DO NOTHING"

/* Orders, their answers and logins matter only to running servers, so they are left out. The nodes
 * are copied, as ended, since a room lasts from when its node was last seen. */
static const TableCopy TABLES[] = {
    COPY("server_key", "id, secret", "($1, $2) ON CONFLICT (id) DO UPDATE SET secret = $2", "ib"),
    COPY("accounts", "id, name, name_key, created_at, folded_look, written_look, looks_version",
         "($1, $2, $3, $4, $5, $6, $7)", "itttttt"),
    COPY("credentials", "id, account, kind, key, label, source, added_at, used_at",
         "($1, $2, $3, $4, $5, $6, $7, $8)", "iitbtiii"),
    COPY("scores",
         "account, game, wins, rounds, program, rating, mean, deviation, first_beaten, proven",
         "($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)", "itiiiirrii"),
    COPY("rivalries", "account, game, opponent, meetings, gain", "($1, $2, $3, $4, $5)", "itiir"),
    COPY("reserved_names", "name, name_key, folded_look, written_look, looks_version",
         "($1, $2, $3, $4, $5)" KEEPING_OURS, "ttttt"),
    COPY("bans", "account, network, reason, ends_at",
         "(nullif($1, 0), nullif($2, ''), $3, $4)" KEEPING_OURS, "ibti"),
    COPY("rounds", "id, saved_at", "($1, $2)" KEEPING_OURS, "ii"),
    COPY("nodes", "id, url, udp, keeps_rooms, load, seen_at, steady_since, lapses, ended",
         "($1, $2, $3, $4, $5, $6, $7, $8, greatest($9, 1))" KEEPING_OURS, "ittiiiiii"),
    COPY("rooms",
         "code, node, ownership, reserved, created_at, saved_at, on_offer, rank, free_seats, name, "
         "game, seats, players, spectators, playing, state, level",
         "($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, "
         "$17)" KEEPING_OURS,
         "tiiiiiiiittiiiibt"),
    COPY("room_levels", "code, levels", "($1, $2)" KEEPING_OURS, "tb"),
    COPY("places", "account, code", "($1, $2)" KEEPING_OURS, "it"),
};

static SqlValue read_value(const Sql *sql, int column, char type)
{
    switch (type) {
    case 'i':
        return (SqlValue)SQL_INT(sql_int(sql, column));
    case 'r':
        return (SqlValue)SQL_REAL(sql_real(sql, column));
    case 't':
        return (SqlValue)SQL_TEXT(sql_text(sql, column));
    default: {
        Span bytes = sql_bytes(sql, column);
        return (SqlValue)SQL_BLOB(bytes.data, bytes.size);
    }
    }
}

static void copy_table(Sql *target, Sql *source, const TableCopy *table)
{
    int count = (int)strlen(table->types);
    assert(count <= MAX_COLUMNS);
    for (bool more = sql_select(source, table->select, SQL_NO_VALUES); more && sql_ok(target);
         more = sql_next(source)) {
        SqlValue values[MAX_COLUMNS];
        for (int column = 0; column < count; column++) {
            values[column] = read_value(source, column, table->types[column]);
        }
        sql_send(target, table->insert, (SqlValues){values, count});
    }
}

/* SQLite's sequence also covers rows that have been deleted. */
static void continue_ids(Sql *target, Sql *source, const char *table)
{
    int64_t used = sql_select_int(source, "SELECT seq FROM sqlite_sequence WHERE name = $1",
                                  SQL_VALUES(SQL_TEXT(table)));
    sql_send(target,
             "SELECT setval(name, greatest($2, nextval(name))) "
             "FROM pg_get_serial_sequence($1, 'id') AS name",
             SQL_VALUES(SQL_TEXT(table), SQL_INT(used)));
}

void database_lock_for_import(Database *database)
{
    sql_script(database->sql, "LOCK accounts, nodes IN EXCLUSIVE MODE; LOCK server_key");
}

int64_t database_count_accounts(Database *database)
{
    return sql_select_int(database->sql, "SELECT count(*) FROM accounts", SQL_NO_VALUES);
}

void database_import(Database *target, Database *source)
{
    assert(target->backend->is_fleet && !source->backend->is_fleet);
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        copy_table(target->sql, source->sql, &TABLES[i]);
    }
    continue_ids(target->sql, source->sql, "accounts");
    continue_ids(target->sql, source->sql, "credentials");
    target->changes = CHANGED_ALL;

    sql_wait(target->sql);
    if (!sql_ok(source->sql)) {
        sql_fail(target->sql, SQL_OTHER_FAILURE, source->sql->error.text);
    }
}
