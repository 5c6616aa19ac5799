/* Accounts, their devices and results, saved rooms, and the nodes that own those. With admin.h and
 * orders.h, this is the store's whole interface. These calls block, and one thread at a time may
 * make them. The caller owns a Store from store_open to store_close. */
#pragma once

#include "server/store/jobs.h"
#include "server/store/leaderboards.h"

enum {
    SERVER_SECRET_SIZE = 32,
    /* In a fleet. A node should renew its lease every second. */
    LEASE_MILLISECONDS = 6000,
    /* A room expires when it has been neither saved nor owned by a live node for this long. */
    SAVED_ROOM_SECONDS = 10 * 60,
};

typedef struct Store Store;

/* Makes or upgrades the store. One that is damaged or needs a newer release is refused and left
 * untouched. Call sodium_init first.
 * The location is a SQLite file, or ":memory:" for one that is not kept. A lock, a full disk or a
 * lack of permission may be temporary, so those fail only the jobs.
 * Or it is a postgresql:// or postgres:// URL, which no error quotes. That must work at first,
 * since a fleet's nodes need its one key. Later, while it is away, each call fails within about
 * 3 s, and it connects again by itself. */
Store *store_open(const char *location, StoreGames games, Error *error);
void store_close(Store *store);

/* Whether the latest try at writing worked. Opening is the first try. */
bool store_is_writable(const Store *store, Error *error);

/* The server's crypto_box secret key, which is made when the store is first written. Fails until
 * then, and while the store cannot be read. */
bool store_read_key(Store *store, uint8_t secret[SERVER_SECRET_SIZE], Error *error);

/* True on PostgreSQL. */
bool store_is_fleet(const Store *store);

/* Makes this process a node, with a random id. Each batch writes its row, and the first also ends
 * the lease of any other node with the same url, unless that is empty. `address` is NULL for a
 * server that keeps no rooms, and only counts for orders.
 * A node is live on PostgreSQL while its lease has not run out by the database's clock, and on
 * SQLite until it closes the store or ends in any way. */
void store_register_server(Store *store, const NodeAddress *address);
/* Appends the NodeAddress of each live node. */
bool store_list_nodes(Store *store, Buffer *addresses, Error *error);
/* Appends the RoomOffer of the best rooms on offer of live nodes, without reservations: by rank,
 * then oldest first, then by code. */
bool store_list_rooms(Store *store, int most, Buffer *offers, Error *error);

/* A save counts if the stored room's ownership is `ownership` or `replaces`, or if there is no such
 * room and `replaces` is 0. The room then belongs to this node under `ownership`. Otherwise nothing
 * changes, and `lost` is set. A room that has expired counts as none, except to its own node.
 * The store does not look into the state. */
typedef struct RoomSave {
    RoomOffer offer;   /* with the room's code */
    int64_t ownership; /* random, above 0, and new each time that a node takes a room */
    int64_t replaces;
    Buffer state;
    Buffer accounts; /* of int64_t: its members. The latest save that names an account has it */
    /* A part of the state that seldom changes. Unless it has, it is empty, and is not written. */
    Buffer levels;
    bool accounts_changed; /* otherwise they are as in its last save that counted */
    bool levels_changed;
    bool closed; /* delete it, under the same fence */

    bool lost;
} RoomSave;

/* One transaction, in this order: the node's lease, rounds, rooms, logins, jobs, release. Now and
 * then it also deletes what has expired. All is borrowed. */
typedef struct StoreWrites {
    const RoundJob *rounds;
    int round_count;
    RoomSave *rooms;
    int room_count;
    /* Accounts that are now online on this node. They are passed over if its lease had lapsed,
     * since they may have moved on. */
    const int64_t *logins;
    int login_count;
    StoreJob *jobs; /* those for rooms run last, in the order of their codes */
    int load;       /* of this node: its clients */
    bool releases;  /* the node is never live again, and its rooms can be taken at once */

    /* These two are set if the batch succeeds. */
    bool lease_lapsed; /* before this batch, so any of the node's rooms may have been taken */
    /* Of int64_t, for the caller to free: accounts that had logged in here, and have since logged
     * in on another node. Each is reported once. */
    Buffer replaced;
} StoreWrites;

/* It is durable on return. If it fails, the jobs are answered as by store_look_up, and nothing has
 * been written, unless a connection was lost in the very commit; it can safely be run again.
 * After a failure, even an empty batch succeeds only if the store can be written. */
bool store_run_batch(Store *store, StoreWrites *writes, Error *error);
/* A batch of only these jobs. */
bool store_run(Store *store, StoreJob *jobs, Error *error);

/* Answers the jobs without writing, and so without waiting for a lock or a sync. One that cannot be
 * answered so has failed, except that a token gets in without its key being enrolled. */
void store_look_up(Store *store, StoreJob *jobs);
/* Whether store_look_up is enough for the job. */
bool store_job_only_reads(const StoreJob *job);

/* A plain login writes nothing, so the time at which its device was used waits in memory. Any batch
 * but one of plain logins saves those times, and so does closing. */
bool store_has_unsaved_uses(const Store *store);

/* Numbers, 0 or more, that are different after a change of their kind. Asking costs little, and
 * on PostgreSQL no round trip. All move when the kind is not known: on SQLite after any change by
 * another process, and on PostgreSQL after a gap in the connection. */
typedef struct StoreRevision {
    int64_t any;     /* the leaderboards, or the key */
    int64_t foreign; /* bans, orders, or the names and devices of accounts, by another process */
    int64_t offers;  /* store_list_rooms or store_list_nodes. A batch notices a lease running out */
} StoreRevision;

StoreRevision store_revision(Store *store);

/* Totals of this process's committed transactions. */
typedef struct StoreCounts {
    int64_t rows_written;
    int64_t notifications;
} StoreCounts;

StoreCounts store_counts(const Store *store);

bool store_read_leaderboards(Store *store, Leaderboards *leaderboards, Error *error);

typedef enum DeviceStanding {
    STANDING_SIGNED_IN,
    STANDING_SIGNED_OUT, /* also when its account is deleted */
    STANDING_BANNED,
} DeviceStanding;

/* A device that is online, and what has become of it since it logged in. */
typedef struct DeviceCheck {
    int client_id; /* for the caller */
    int64_t account;
    int64_t device;

    DeviceStanding standing;
    char name[ACCOUNT_NAME_SIZE]; /* of the account */
    Error refusal;                /* for the player, unless it is signed in */
} DeviceCheck;

bool store_check_devices(Store *store, DeviceCheck checks[], int count, Error *error);
