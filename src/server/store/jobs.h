/* The work that a store does for a server. A job is plain data: it is filled in, run some time
 * later, perhaps on another thread, and then holds its answer. Whoever holds a job owns it.
 * In each job, the fields after the blank line are the answer. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

enum {
    ACCOUNT_NAME_SIZE = 97,
    /* Roomy, so that a name that is too long gets a proper refusal. */
    TYPED_NAME_SIZE = 801,
    STORED_LABEL_CHARACTERS = 32,
    STORED_LABEL_SIZE = 4 * STORED_LABEL_CHARACTERS + 1,
    STORED_KEY_SIZE = 32,
    KEY_HINT_SIZE = 4,
    /* One more device signs out the one that has gone unused for longest. A token is extra. */
    MAX_ACCOUNT_KEYS = 20,
    MAX_LISTED_DEVICES = MAX_ACCOUNT_KEYS + 1,
    LINK_CODE_SECONDS = 10 * 60,
    MAX_STORED_GAMES = 8,
    MAX_ROUND_ACCOUNTS = 8,
    STORED_CODE_SIZE = 17,
    STORED_GAME_SIZE = 64,
    NODE_ADDRESS_SIZE = 160,
};

/* The public key of a device or of a code. */
typedef struct StoredKey {
    uint8_t bytes[STORED_KEY_SIZE];
} StoredKey;

/* The store never sees a token of release 0.1.0, only its crypto_generichash. */
typedef struct TokenHash {
    uint8_t bytes[32];
} TokenHash;

typedef enum LoginResult {
    LOGIN_FAILED,     /* the store is not working */
    LOGIN_KNOWN,      /* by its key, its token, or a code with `enrol` */
    LOGIN_CLAIMED,    /* the account is new, and `new_key` is its first device */
    LOGIN_FREE,       /* nobody has the name; claiming it takes `enrol` and `may_claim` */
    LOGIN_CODE_GOOD,  /* the code would sign in to `account_name`; nothing has been used up */
    LOGIN_WRONG_CODE, /* this one and those below come with a `refusal` */
    LOGIN_TAKEN,
    LOGIN_BAD_NAME,
    LOGIN_BANNED,
} LoginResult;

typedef struct LoginJob {
    int client_id;              /* for the caller to know who asked */
    char name[TYPED_NAME_SIZE]; /* as typed; it may be empty with a code */
    StoredKey key;              /* the client has proved that it holds the secret half */
    bool key_is_code;
    bool has_token;
    TokenHash token;
    bool enrol; /* add `new_key` as a device, if a code, a token or a claim allows it */
    StoredKey new_key;
    char label[STORED_LABEL_SIZE]; /* of the new device, as the client sent it */
    bool may_claim;

    LoginResult result;
    Error refusal; /* for the player */
    int64_t account;
    int64_t device; /* the token's own, if a token got in without being enrolled */
    bool enrolled;  /* `new_key` is now stored as `device` */
    char account_name[ACCOUNT_NAME_SIZE];
    int wins[MAX_STORED_GAMES]; /* in the order of the store's games */
    int rounds;                 /* counted ones, in all games */
    bool has_recovery;
    char place[STORED_CODE_SIZE]; /* the room, not expired, whose latest save names the account */
    /* With LOGIN_CODE_GOOD, and LOGIN_TAKEN for the very same name: the start of each of that
     * account's device keys. */
    int hint_count;
    uint8_t hints[MAX_ACCOUNT_KEYS][KEY_HINT_SIZE];
} LoginJob;

typedef enum AccountJobAction {
    ACCOUNT_JOB_LIST,
    ACCOUNT_JOB_ADD_LINK,     /* `code` */
    ACCOUNT_JOB_SET_RECOVERY, /* `code` */
    ACCOUNT_JOB_KEEP_RECOVERY,
    ACCOUNT_JOB_SIGN_OUT, /* `target` */
    ACCOUNT_JOB_RENAME,   /* `name` */
    ACCOUNT_JOB_DELETE,
} AccountJobAction;

typedef enum AccountJobResult {
    ACCOUNT_JOB_FAILED, /* the store is not working */
    ACCOUNT_JOB_DONE,
    ACCOUNT_JOB_REFUSED,
} AccountJobResult;

typedef struct StoredDevice {
    int64_t id; /* never used again */
    char label[STORED_LABEL_SIZE];
    bool is_token;
    bool came_by_token; /* signing it out retires the token, if that is still listed */
    int64_t added_seconds_ago;
    int64_t used_seconds_ago; /* to within a minute */
} StoredDevice;

typedef struct StoredAccount {
    bool exists; /* false once it is deleted, and when it could not be read */
    char name[ACCOUNT_NAME_SIZE];
    bool has_recovery;
    int rounds; /* counted ones, in all games */
    int device_count;
    StoredDevice devices[MAX_LISTED_DEVICES]; /* oldest first */
} StoredAccount;

/* A request from a device about its own account. One that has been signed out is refused. */
typedef struct AccountJob {
    int client_id;
    int64_t account;
    int64_t device;
    AccountJobAction action;
    StoredKey code;
    int64_t target; /* a device */
    char name[TYPED_NAME_SIZE];
    /* The new recovery code works, but `has_recovery` waits for ACCOUNT_JOB_KEEP_RECOVERY or a use.
     */
    bool is_unkept;

    AccountJobResult result;
    Error refusal;       /* for the player, unless it is done */
    StoredAccount state; /* as it now is */
} AccountJob;

/* Adds one round to the score of each account that played it, and changes their ratings. */
typedef struct RoundJob {
    const char *game; /* static */
    int count;
    int64_t accounts[MAX_ROUND_ACCOUNTS];
    bool won[MAX_ROUND_ACCOUNTS];
    int sides[MAX_ROUND_ACCOUNTS]; /* the same number for teammates */
    bool idle[MAX_ROUND_ACCOUNTS];
    bool program[MAX_ROUND_ACCOUNTS];
    /* Random, or 0 for none. A round whose id was saved within the last day is passed over, so a
     * retry after a commit with an unknown outcome, or a room's second owner, counts nothing twice.
     */
    uint64_t id;
} RoundJob;

typedef struct NodeAddress {
    char url[NODE_ADDRESS_SIZE];
    char udp[NODE_ADDRESS_SIZE];
} NodeAddress;

/* A room as a fleet's lobby lists it. */
typedef struct RoomOffer {
    bool on_offer; /* otherwise it is neither listed nor found by quick match */
    int rank;      /* higher is better to join */
    int free_seats;
    char code[STORED_CODE_SIZE];
    char name[ACCOUNT_NAME_SIZE];
    char game[STORED_GAME_SIZE];
    int seats;
    int players;
    int spectators;
    bool playing;
    char level[ACCOUNT_NAME_SIZE]; /* the title of its host's, or empty */
} RoomOffer;

typedef enum RoomJobResult {
    ROOM_JOB_FAILED,     /* the store is not working */
    ROOM_JOB_ABSENT,     /* there is no such room, and none was reserved */
    ROOM_JOB_HERE,       /* `state` is this node's to run, and is empty if it is only reserved */
    ROOM_JOB_ELSEWHERE,  /* `node` owns it, or has it reserved, or may yet renew its lease */
    ROOM_JOB_UNREADABLE, /* no live node owns it, and `can_read` said no. It has not been taken */
} RoomJobResult;

/* Finds a room, and takes it if no live node owns it. One of this very node's is only read.
 * A reservation of a node that is not live counts as no room. */
typedef struct RoomJob {
    int client_id;
    char code[STORED_CODE_SIZE];
    /* Taking and reserving are written, so of two nodes that ask at once exactly one gets the room.
     * A room that is taken is off offer until its next save. Without this the job only reads, and
     * the first save does the taking, through its `replaces`. */
    bool claims;
    bool (*can_read)(Span state); /* pure, and safe on any thread */
    /* First look for the best room on offer of a live node, reservations included, with
     * `offer.game` and at least `seats` free, other than `avoid`. One that is found gives
     * ROOM_JOB_ELSEWHERE, even if it `is_own`, and its code in `code`. */
    bool quick;
    int seats;
    char avoid[STORED_CODE_SIZE];
    /* With `claims`: if there is no such room, reserve the code with `offer`, for a minute. With
     * `may_place` that is for another live node, if one is clearly less loaded. */
    bool reserves;
    bool may_place;
    RoomOffer offer;

    RoomJobResult result;
    NodeAddress node;
    bool is_own;
    bool is_overdue;              /* `node` has missed a renewal of its lease */
    int64_t stored_ownership;     /* with ROOM_JOB_HERE: the `replaces` of the first save */
    Buffer state;                 /* and then its levels; owned until store_job_free */
    char found[STORED_CODE_SIZE]; /* the store's own: it becomes `code` when the answer is final */
} RoomJob;

typedef enum StoreJobKind {
    JOB_LOGIN,
    JOB_ACCOUNT,
    JOB_ROUND,
    JOB_ROOM,
} StoreJobKind;

typedef struct StoreJob {
    struct StoreJob *next;
    StoreJobKind kind;
    union {
        LoginJob login;
        AccountJob account;
        RoundJob round;
        RoomJob room;
    };
} StoreJob;

/* Frees what the job owns, but not the job itself. */
static inline void store_job_free(StoreJob *job)
{
    if (job->kind == JOB_ROOM) {
        buffer_free(&job->room.state);
    }
}
