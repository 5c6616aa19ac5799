/* The rows under a store. This is all that a kind of database must provide, and it holds no rules.
 * sql/ has the queries, and sqlite/ and postgres/ have what differs. Only the store includes it.
 *
 * Rows are read and written inside a transaction. The first failure is kept: after it, reads find
 * nothing and writes do nothing, and database_end reports it.
 * A call that returns a result costs a round trip. The others share the next one, so what they are
 * to fill in must last, and cannot be read, until such a call, database_wait or database_end.
 * On PostgreSQL many transactions write at once, and each sees what the others have committed. So
 * one that writes first locks what it relies on, which holds until it ends.
 *
 * Times are Unix seconds, but those of rounds, nodes and rooms are Unix milliseconds.
 * The caller owns a Database from database_open to database_close. */
#pragma once

#include "server/names/nickname.h"
#include "server/store/admin.h"
#include "server/store/orders.h"
#include "server/store/rating.h"

typedef struct Database Database;

/* Any other location is a SQLite file. */
bool database_is_url(const char *location);
/* Fails only for a URL that cannot be used at all. Other failures come with a transaction. */
Database *database_open(const char *location, Error *error);
void database_close(Database *database);

bool database_is_fleet(const Database *database);

/* By the database's clock, in Unix milliseconds. */
typedef struct DatabaseTime {
    int64_t now;
    int64_t started_at; /* of a fleet's database server */
} DatabaseTime;

/* Writing first brings an older format up to date, and the looks of names that were stored under
 * another nickname_looks_version. On SQLite, reading works even while that cannot be done. */
DatabaseTime database_begin(Database *database, bool writing);
void database_wait(Database *database);
bool database_has_failed(const Database *database);
/* Commits, unless something has failed. */
bool database_end(Database *database, Error *error);
/* After a failure: whether its cause is outside the data, as a lock or a full disk is. */
bool database_may_recover(const Database *database);
/* After a failure of that many tries in a row: whether it only lost to another transaction, and
 * there is time to run it again. */
bool database_should_retry(Database *database, int tries);

/* These three are called outside a transaction; see their namesakes in the store's headers. */
StoreRevision database_revision(Database *database);
StoreCounts database_counts(const Database *database);
bool database_back_up(Database *database, const char *path, Error *error);

/* Takes the lock of that kind and name, unless another transaction has it. */
bool database_try_lock(Database *database, const char *kind, const char *name);

bool database_read_server_key(Database *database, uint8_t secret[SERVER_SECRET_SIZE]);
/* Does nothing if there is one. */
void database_add_server_key(Database *database, const uint8_t secret[SERVER_SECRET_SIZE]);

/* Accounts. An id is above 0, and is never used again. A search that finds none gives 0. */

/* It covers the names that look like this one too. */
void database_lock_name(Database *database, const Nickname *name);
/* It covers the account's credentials, results, ban and logins too. */
void database_lock_account(Database *database, int64_t account, bool *exists);

/* An account, with whether one device is signed in to it. */
typedef struct Standing {
    bool exists;
    char name[ACCOUNT_NAME_SIZE];
    bool has_device;
    bool banned;
    BanTerms ban;
} Standing;

void database_fetch_standing(Database *database, int64_t account, int64_t device, int64_t now,
                             Standing *standing);
int64_t database_account_named(Database *database, const Nickname *name);
/* The name of an account, other than `except`, that looks like this one. */
bool database_find_look_alike(Database *database, const Nickname *name, int64_t except,
                              char found[ACCOUNT_NAME_SIZE]);
bool database_read_account_name(Database *database, int64_t account, char name[ACCOUNT_NAME_SIZE]);
int64_t database_add_account(Database *database, const Nickname *name);
void database_rename_account(Database *database, int64_t account, const Nickname *name);
/* With its devices, codes, results, ban and place. */
void database_delete_account(Database *database, int64_t account);
/* Appends an AccountEntry for each, by name. */
void database_list_accounts(Database *database, int64_t now, Buffer *entries);

/* Whether the name, or one that looks like it, is reserved. */
bool database_is_reserved(Database *database, const Nickname *name);
void database_reserve(Database *database, const Nickname *name);
/* Returns whether it was reserved. */
bool database_unreserve(Database *database, const Nickname *name);
/* Appends an AccountEntry for each, by name. */
void database_list_reserved(Database *database, Buffer *entries);

/* Credentials: whatever signs in to an account. */

typedef enum CredentialKind {
    CREDENTIAL_DEVICE,
    CREDENTIAL_TOKEN, /* its `key` is the token's hash */
    CREDENTIAL_LINK,
    CREDENTIAL_RECOVERY,
} CredentialKind;

typedef struct Credential {
    int64_t id; /* above 0, and never used again */
    int64_t account;
    CredentialKind kind;
    StoredKey key; /* no two have the same, tokens apart */
    char label[STORED_LABEL_SIZE];
    /* For a device, the token that it came by. For a link code, the device that made it. Or 0. */
    int64_t source;
    int64_t added_at;
    int64_t used_at; /* 0 for a recovery code that its owner has not yet kept */
} Credential;

static inline bool credential_is_device(const Credential *credential)
{
    return credential->kind == CREDENTIAL_DEVICE || credential->kind == CREDENTIAL_TOKEN;
}

enum {
    MAX_LINK_CODES = 8,
    MAX_CREDENTIALS = MAX_LISTED_DEVICES + MAX_LINK_CODES + 1,
};

/* Oldest first. */
typedef struct Credentials {
    int count;
    Credential items[MAX_CREDENTIALS];
} Credentials;

bool database_find_key(Database *database, const StoredKey *key, Credential *found);
bool database_find_token(Database *database, const TokenHash *token, Credential *found);
void database_fetch_credentials(Database *database, int64_t account, Credentials *credentials);
/* Returns its new id. */
int64_t database_add_credential(Database *database, const Credential *credential);
void database_set_credential_used(Database *database, int64_t id, int64_t used_at);
void database_delete_credential(Database *database, const Credential *credential);

/* Results. */

typedef struct Score {
    int wins;
    int rounds;
    bool program;
    Rating rating;
} Score;

void database_add_round(Database *database, uint64_t id, int64_t now, bool *is_new);
void database_delete_rounds(Database *database, int64_t saved_before, int most);

/* One that is not stored is all zeros. */
void database_fetch_score(Database *database, int64_t account, const char *game, Score *score);
void database_write_score(Database *database, int64_t account, const char *game,
                          const Score *score);
/* Likewise. */
void database_fetch_rivalry(Database *database, int64_t account, const char *game, int64_t opponent,
                            Rivalry *rivalry);
void database_write_rivalry(Database *database, int64_t account, const char *game, int64_t opponent,
                            const Rivalry *rivalry);
void database_fetch_round_count(Database *database, int64_t account, int *count);
void database_fetch_ranking(Database *database, const char *game, RankingKind kind,
                            Ranking *ranking);

/* Bans. One that has run out by `now` is not found. */

/* In these two, the ban is on the account, or if that is 0 on the network. `ends_at` is 0 for
 * never. */
void database_set_ban(Database *database, int64_t account,
                      const uint8_t network[BANNED_NETWORK_SIZE], const char *reason,
                      int64_t ends_at);
/* Returns whether there was one. */
bool database_delete_ban(Database *database, int64_t account,
                         const uint8_t network[BANNED_NETWORK_SIZE]);
void database_delete_ended_bans(Database *database, int64_t now);
/* Appends a StoredBan for each: accounts by name, and then networks by their bytes. */
void database_list_bans(Database *database, int64_t now, Buffer *bans);

/* Orders, and the servers' answers. */

/* Returns its id, which is above all earlier ones. */
int64_t database_add_order(Database *database, const Order *order, int64_t now);
/* Appends each Order with a higher id that was given at `since` or later, oldest first. */
void database_list_orders(Database *database, int64_t after, int64_t since, Buffer *orders);
/* Deletes that order, any that was given before `since`, and their answers. */
void database_delete_orders(Database *database, int64_t id, int64_t since);
/* Does nothing if the order has gone. */
void database_add_answer(Database *database, int64_t order, const char *text);
/* Appends each text with its NUL, and returns how many. */
int database_list_answers(Database *database, int64_t order, Buffer *texts);

/* Nodes. */

typedef struct Node {
    int64_t id; /* 0 if there is no row */
    NodeAddress address;
    bool keeps_rooms;
    int load;
    int64_t seen_at;
    int64_t steady_since; /* the end of the latest break in its lease */
    int64_t lapses;       /* how often it has found that its lease had run out */
    bool ended;           /* by itself or by another, since it was last seen */
} Node;

/* On SQLite a node's process holds a mark on the folder until it closes the database or ends in any
 * way. On PostgreSQL every node counts as marked. These three need no transaction. */
void database_mark_node(Database *database, int64_t node);
bool database_node_is_marked(Database *database, int64_t node);
int database_count_marks(Database *database);

Node database_read_node(Database *database, int64_t id, bool lock);
void database_write_node(Database *database, const Node *node);
void database_end_node(Database *database, int64_t id);
void database_end_other_nodes(Database *database, const char *url, int64_t except);
/* With its logins. */
void database_delete_node(Database *database, int64_t id);
/* Appends a Node for each, by url. */
void database_fetch_nodes(Database *database, int64_t seen_after, int64_t seen_before,
                          Buffer *nodes);
/* Moves the `offers` of every node's revision, once the transaction commits. */
void database_note_offers_changed(Database *database);

/* Marks the account's logins on other nodes as replaced. */
void database_add_login(Database *database, int64_t account, int64_t node);
/* Appends an int64_t for each. */
void database_fetch_replaced_logins(Database *database, int64_t node, Buffer *accounts);
void database_delete_replaced_login(Database *database, int64_t account, int64_t node);

/* Saved rooms. */

typedef struct StoredRoom {
    int64_t ownership; /* 0 if there is no row */
    RoomOffer offer;
    bool reserved; /* it has had no save */
    int64_t saved_at;
    Node owner; /* only its id is written. One that has no row is read as ended */
} StoredRoom;

void database_fetch_room(Database *database, const char *code, bool lock, StoredRoom *room);
/* Appends it, and then its levels. */
void database_read_room_state(Database *database, const char *code, Buffer *state);
/* If another transaction has just added that code, this one fails and should be retried. */
void database_add_room(Database *database, const StoredRoom *room, Span state);
/* With no state. */
bool database_add_room_if_missing(Database *database, const StoredRoom *room);
void database_write_room(Database *database, const StoredRoom *room, Span state);
/* Also takes it off offer. */
void database_set_room_levels(Database *database, const char *code, Span levels);
void database_take_room(Database *database, const char *code, int64_t node, int64_t ownership);
/* These three delete the places in a room with it. */
void database_delete_room(Database *database, const char *code);
void database_delete_rooms_of(Database *database, int64_t node, int64_t saved_before);
void database_delete_reservations(Database *database, int64_t made_before);
void database_fetch_new_room_count(Database *database, int64_t node, int64_t since, int *count);

/* These two take the rooms on offer of nodes that are marked, not ended and seen after that time:
 * by rank, then oldest first, then by code. The first leaves out reservations, and returns how many
 * it found. The second finds one that suits a quick match. */
int database_list_offers(Database *database, int64_t seen_after, int most, StoredRoom rooms[]);
bool database_find_offer(Database *database, int64_t seen_after, int64_t reserved_since,
                         const RoomJob *job, StoredRoom *room);

/* Makes these the only accounts with a place in the room, and it their only place. */
void database_set_places(Database *database, const char *code, const int64_t accounts[], int count);
void database_fetch_place(Database *database, int64_t account, StoredRoom *room);

/* Importing. The target is on PostgreSQL and the source on SQLite, each in a transaction. */

/* Whether any other process is using that SQLite file. This one must not have it open. */
bool database_file_is_in_use(const char *path);
/* Keeps out new accounts and nodes, and readers of the key. */
void database_lock_for_import(Database *database);
int64_t database_count_accounts(Database *database);
/* Copies all that outlasts a server. A failure of the source fails the target too. */
void database_import(Database *target, Database *source);
