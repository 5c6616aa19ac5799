/* The queries for saved rooms, and for the accounts that have a place in them. */
#include "server/store/sql/nodes.h"

#define OFFER_COLUMNS \
    "on_offer, rank, free_seats, rooms.code, name, game, seats, players, spectators, playing, level"
#define SELECT_ROOMS                                                               \
    "SELECT " OFFER_COLUMNS ", ownership, reserved, saved_at, node, " NODE_COLUMNS \
    " FROM rooms LEFT JOIN nodes ON nodes.id = node "
#define ON_OFFER "WHERE on_offer = 1 AND ended = 0 AND seen_at > $1 "
#define BEST_FIRST "ORDER BY rank DESC, created_at, rooms.code LIMIT $2"

#define ROOM_VALUES(room, offer, state)                                                        \
    SQL_VALUES(SQL_TEXT((offer)->code), SQL_INT((room)->owner.id), SQL_INT((room)->ownership), \
               SQL_INT((room)->reserved), SQL_INT((room)->saved_at),                           \
               SQL_BLOB((state).data, (state).size), SQL_INT((offer)->on_offer),               \
               SQL_INT((offer)->rank), SQL_INT((offer)->free_seats), SQL_TEXT((offer)->name),  \
               SQL_TEXT((offer)->game), SQL_INT((offer)->seats), SQL_INT((offer)->players),    \
               SQL_INT((offer)->spectators), SQL_INT((offer)->playing), SQL_TEXT((offer)->level))
#define INSERT_ROOM                                                                               \
    "INSERT INTO rooms (code, node, ownership, reserved, saved_at, created_at, state, on_offer, " \
    "rank, free_seats, name, game, seats, players, spectators, playing, level) "                  \
    "VALUES ($1, $2, $3, $4, $5, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)"

static void read_room(const Sql *sql, void *target)
{
    StoredRoom *room = target;
    *room = (StoredRoom){
        .offer = {.on_offer = sql_int(sql, 0) != 0,
                  .rank = (int)sql_int(sql, 1),
                  .free_seats = sql_count(sql, 2),
                  .seats = sql_count(sql, 6),
                  .players = sql_count(sql, 7),
                  .spectators = sql_count(sql, 8),
                  .playing = sql_int(sql, 9) != 0},
        .ownership = sql_int(sql, 11),
        .reserved = sql_int(sql, 12) != 0,
        .saved_at = sql_int(sql, 13),
    };
    sql_copy_text(sql, 3, room->offer.code, sizeof room->offer.code);
    sql_copy_text(sql, 4, room->offer.name, sizeof room->offer.name);
    sql_copy_text(sql, 5, room->offer.game, sizeof room->offer.game);
    sql_copy_text(sql, 10, room->offer.level, sizeof room->offer.level);

    nodes_read_columns(sql, 15, &room->owner);
    room->owner.ended |= room->owner.id == 0;
    room->owner.id = sql_int(sql, 14);
}

/* Locking is a statement of its own, so that the owner is read as it is after any wait. */
void database_fetch_room(Database *database, const char *code, bool lock, StoredRoom *room)
{
    *room = (StoredRoom){0};
    if (lock && database->backend->is_fleet) {
        sql_send(database->sql, "SELECT 1 FROM rooms WHERE code = $1 FOR UPDATE",
                 SQL_VALUES(SQL_TEXT(code)));
    }
    sql_fetch(database->sql, SELECT_ROOMS "WHERE code = $1", SQL_VALUES(SQL_TEXT(code)), read_room,
              room);
}

void database_read_room_state(Database *database, const char *code, Buffer *state)
{
    if (sql_select(
            database->sql,
            "SELECT state, levels FROM rooms LEFT JOIN room_levels USING (code) WHERE code = $1",
            SQL_VALUES(SQL_TEXT(code)))) {
        Span stored = sql_bytes(database->sql, 0);
        buffer_append(state, stored.data, stored.size);
        stored = sql_bytes(database->sql, 1);
        buffer_append(state, stored.data, stored.size);
    }
}

void database_add_room(Database *database, const StoredRoom *room, Span state)
{
    sql_send(database->sql, INSERT_ROOM, ROOM_VALUES(room, &room->offer, state));
}

bool database_add_room_if_missing(Database *database, const StoredRoom *room)
{
    Span none = {0};
    return sql_change(database->sql, INSERT_ROOM " ON CONFLICT DO NOTHING",
                      ROOM_VALUES(room, &room->offer, none)) > 0;
}

void database_write_room(Database *database, const StoredRoom *room, Span state)
{
    sql_send(database->sql,
             "UPDATE rooms SET node = $2, ownership = $3, reserved = $4, saved_at = $5, "
             "state = $6, on_offer = $7, rank = $8, free_seats = $9, name = $10, game = $11, "
             "seats = $12, players = $13, spectators = $14, playing = $15, level = $16 "
             "WHERE code = $1",
             ROOM_VALUES(room, &room->offer, state));
}

void database_set_room_levels(Database *database, const char *code, Span levels)
{
    sql_send(database->sql, "DELETE FROM room_levels WHERE code = $1", SQL_VALUES(SQL_TEXT(code)));
    if (levels.size > 0) {
        sql_send(database->sql, "INSERT INTO room_levels (code, levels) VALUES ($1, $2)",
                 SQL_VALUES(SQL_TEXT(code), SQL_BLOB(levels.data, levels.size)));
    }
}

void database_take_room(Database *database, const char *code, int64_t node, int64_t ownership)
{
    sql_send(database->sql,
             "UPDATE rooms SET node = $2, ownership = $3, on_offer = 0 WHERE code = $1",
             SQL_VALUES(SQL_TEXT(code), SQL_INT(node), SQL_INT(ownership)));
}

void database_delete_room(Database *database, const char *code)
{
    sql_send(database->sql, "DELETE FROM rooms WHERE code = $1", SQL_VALUES(SQL_TEXT(code)));
}

void database_delete_rooms_of(Database *database, int64_t node, int64_t saved_before)
{
    sql_send(database->sql, "DELETE FROM rooms WHERE node = $1 AND saved_at < $2",
             SQL_VALUES(SQL_INT(node), SQL_INT(saved_before)));
}

void database_delete_reservations(Database *database, int64_t made_before)
{
    sql_send(database->sql, "DELETE FROM rooms WHERE reserved = 1 AND saved_at < $1",
             SQL_VALUES(SQL_INT(made_before)));
}

static void read_count(const Sql *sql, void *count)
{
    *(int *)count = sql_count(sql, 0);
}

void database_fetch_new_room_count(Database *database, int64_t node, int64_t since, int *count)
{
    *count = 0;
    sql_fetch(database->sql, "SELECT count(*) FROM rooms WHERE node = $1 AND created_at >= $2",
              SQL_VALUES(SQL_INT(node), SQL_INT(since)), read_count, count);
}

/* SQL cannot see marks, so where they count the rows are not limited before they are checked. */
static int row_limit(const Database *database, int most)
{
    return database->backend->is_fleet ? most : INT32_MAX;
}

static int list_marked(Database *database, const char *query, SqlValues values, int most,
                       StoredRoom rooms[])
{
    Sql *sql = database->sql;
    int count = 0;
    for (bool more = sql_select(sql, query, values); more && count < most; more = sql_next(sql)) {
        read_room(sql, &rooms[count]);
        count += database->backend->node_is_marked(database, rooms[count].owner.id);
    }
    return count;
}

int database_list_offers(Database *database, int64_t seen_after, int most, StoredRoom rooms[])
{
    return list_marked(database, SELECT_ROOMS ON_OFFER "AND reserved = 0 " BEST_FIRST,
                       SQL_VALUES(SQL_INT(seen_after), SQL_INT(row_limit(database, most))), most,
                       rooms);
}

bool database_find_offer(Database *database, int64_t seen_after, int64_t reserved_since,
                         const RoomJob *job, StoredRoom *room)
{
    return list_marked(database,
                       SELECT_ROOMS ON_OFFER "AND (reserved = 0 OR saved_at >= $3) AND game = $4 "
                                             "AND free_seats >= $5 AND code <> $6 " BEST_FIRST,
                       SQL_VALUES(SQL_INT(seen_after), SQL_INT(row_limit(database, 1)),
                                  SQL_INT(reserved_since), SQL_TEXT(job->offer.game),
                                  SQL_INT(job->seats), SQL_TEXT(job->avoid)),
                       1, room) > 0;
}

void database_set_places(Database *database, const char *code, const int64_t accounts[], int count)
{
    sql_send(database->sql, "DELETE FROM places WHERE code = $1", SQL_VALUES(SQL_TEXT(code)));
    for (int i = 0; i < count; i++) {
        sql_send(database->sql,
                 "INSERT INTO places (account, code) VALUES ($1, $2) "
                 "ON CONFLICT (account) DO UPDATE SET code = $2",
                 SQL_VALUES(SQL_INT(accounts[i]), SQL_TEXT(code)));
    }
}

void database_fetch_place(Database *database, int64_t account, StoredRoom *room)
{
    *room = (StoredRoom){0};
    sql_fetch(database->sql,
              SELECT_ROOMS "JOIN places ON places.code = rooms.code WHERE account = $1",
              SQL_VALUES(SQL_INT(account)), read_room, room);
}
