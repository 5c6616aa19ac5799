#include "server/store/logins.h"

#include "server/names/user_text.h"
#include "server/store/accounts.h"
#include "server/store/credentials.h"
#include "server/store/saved_rooms.h"

#include <string.h>

#define UNNAMED_DEVICE "A device"

static void clear_answer(LoginJob *job)
{
    size_t start = offsetof(LoginJob, result);
    memset((char *)job + start, 0, sizeof *job - start);
}

/* Fills in the account, unless it is banned. */
static bool admit(const Transaction *transaction, LoginJob *job, int64_t account)
{
    Database *database = transaction->database;
    const StoreGames *games = transaction->games;
    Standing standing;
    Score scores[MAX_STORED_GAMES];
    int rounds = 0;
    StoredRoom place;
    Credentials credentials;
    database_fetch_standing(database, account, 0, transaction->now, &standing);
    for (int game = 0; game < games->count; game++) {
        database_fetch_score(database, account, games->names[game], &scores[game]);
    }
    database_fetch_round_count(database, account, &rounds);
    database_fetch_place(database, account, &place);
    credentials_read(transaction, account, &credentials);
    if (!accounts_check_ban(&standing, &job->refusal)) {
        return false;
    }

    job->account = account;
    memcpy(job->account_name, standing.name, ACCOUNT_NAME_SIZE);
    for (int game = 0; game < games->count; game++) {
        job->wins[game] = scores[game].wins;
    }
    job->rounds = rounds;
    if (saved_room_exists(transaction, &place)) {
        memcpy(job->place, place.offer.code, STORED_CODE_SIZE);
    }
    job->has_recovery = credentials_have_kept_recovery(&credentials);
    return true;
}

/* Fails if the new key is a code, or a device of another account than the job's. `known` is its id
 * if it is already a device of that account, and otherwise 0. */
static bool new_key_is_available(const Transaction *transaction, LoginJob *job, int64_t *known)
{
    Credential found = {0};
    bool exists = database_find_key(transaction->database, &job->new_key, &found);
    *known = found.id;
    return !exists || (found.account == job->account && found.kind == CREDENTIAL_DEVICE) ||
           error_say(&job->refusal, "this device's key belongs to another account");
}

/* `known` is from new_key_is_available. If another transaction has taken the key since, adding it
 * makes this one run again. `token` is the one that it comes by, or 0. */
static void enrol(const Transaction *transaction, LoginJob *job, int64_t known, int64_t token)
{
    job->device = known;
    if (!known) {
        Error ignored;
        Credential device = {.account = job->account,
                             .kind = CREDENTIAL_DEVICE,
                             .key = job->new_key,
                             .label = UNNAMED_DEVICE,
                             .source = token};
        user_text_clean("a label", job->label, STORED_LABEL_CHARACTERS, device.label, &ignored);
        job->device = credentials_add(transaction, device);
    }
    job->enrolled = true;
}

static void add_hints(const Transaction *transaction, LoginJob *job, int64_t owner)
{
    Credentials credentials;
    credentials_read(transaction, owner, &credentials);
    for (int i = 0; i < credentials.count && job->hint_count < MAX_ACCOUNT_KEYS; i++) {
        if (credentials.items[i].kind == CREDENTIAL_DEVICE) {
            memcpy(job->hints[job->hint_count++], credentials.items[i].key.bytes, KEY_HINT_SIZE);
        }
    }
}

/* By the job's token, or else by its key. One that is to enrol a device is looked for again once
 * its account is locked, since another transaction may be using it up. */
static bool find_credential(const Transaction *transaction, const LoginJob *job, bool is_token,
                            Credential *found)
{
    for (bool settled = !job->enrol || !transaction->may_write;; settled = true) {
        bool exists = is_token ? database_find_token(transaction->database, &job->token, found)
                               : database_find_key(transaction->database, &job->key, found);
        if (!exists || settled) {
            return exists;
        }
        accounts_lock(transaction, found->account);
    }
}

/* `owner` is the account that has the typed name, or 0. */
static LoginResult by_code(const Transaction *transaction, LoginJob *job, int64_t owner)
{
    Credential code;
    if (!find_credential(transaction, job, false, &code) ||
        !credential_is_live_code(&code, transaction->now) ||
        (job->name[0] != '\0' && owner != code.account)) {
        if (job->name[0] != '\0') {
            error_say(
                &job->refusal,
                "that code is wrong, has been used or has run out, or is for another nickname");
        } else {
            error_say(&job->refusal, "that code is wrong, has been used or has run out");
        }
        return LOGIN_WRONG_CODE;
    }
    if (!admit(transaction, job, code.account)) {
        return LOGIN_BANNED;
    }
    if (!job->enrol) {
        add_hints(transaction, job, code.account);
        return LOGIN_CODE_GOOD;
    }
    int64_t known = 0;
    if (!new_key_is_available(transaction, job, &known)) {
        return LOGIN_TAKEN;
    }
    if (!transaction->may_write) {
        return LOGIN_FAILED;
    }

    enrol(transaction, job, known, 0);
    if (code.kind == CREDENTIAL_LINK) {
        database_delete_credential(transaction->database, &code);
    } else {
        database_set_credential_used(transaction->database, code.id, transaction->now);
        job->has_recovery = true;
    }
    return LOGIN_KNOWN;
}

static LoginResult by_device(const Transaction *transaction, LoginJob *job,
                             const Credential *device)
{
    if (!admit(transaction, job, device->account)) {
        return LOGIN_BANNED;
    }

    job->device = device->id;
    credentials_note_use(transaction, device);
    int64_t known = 0;
    if (device->kind == CREDENTIAL_TOKEN && job->enrol && transaction->may_write &&
        new_key_is_available(transaction, job, &known)) {
        enrol(transaction, job, known, device->id);
    }
    return LOGIN_KNOWN;
}

static LoginResult by_name(const Transaction *transaction, LoginJob *job, const Nickname *name,
                           int64_t owner)
{
    if (!accounts_name_is_unused(transaction, name, 0, &job->refusal)) {
        add_hints(transaction, job, owner);
        return LOGIN_TAKEN;
    }
    if (!accounts_name_is_open(transaction, name, &job->refusal)) {
        return LOGIN_BAD_NAME;
    }

    memcpy(job->account_name, name->text, ACCOUNT_NAME_SIZE);
    if (!job->enrol || !job->may_claim) {
        return LOGIN_FREE;
    }
    int64_t known = 0;
    if (!new_key_is_available(transaction, job, &known)) {
        return LOGIN_TAKEN;
    }
    if (!transaction->may_write) {
        return LOGIN_FAILED;
    }

    job->account = database_add_account(transaction->database, name);
    enrol(transaction, job, known, 0);
    return LOGIN_CLAIMED;
}

static LoginResult decide(const Transaction *transaction, LoginJob *job)
{
    Database *database = transaction->database;
    Nickname name;
    Error name_error;
    bool is_name = nickname_read(job->name, &name, &name_error);
    if (is_name && job->enrol && job->may_claim && transaction->may_write) {
        database_lock_name(database, &name);
    }
    int64_t owner = is_name ? database_account_named(database, &name) : 0;
    if (job->key_is_code) {
        return by_code(transaction, job, owner);
    }

    /* A name that is nobody's may be one that the key's account used to have. */
    Credential device;
    bool key_is_known = database_find_key(database, &job->key, &device) &&
                        device.kind == CREDENTIAL_DEVICE && (!owner || owner == device.account);
    if (key_is_known || (job->has_token && find_credential(transaction, job, true, &device))) {
        return by_device(transaction, job, &device);
    }

    if (!is_name) {
        job->refusal = name_error;
        return LOGIN_BAD_NAME;
    }
    return by_name(transaction, job, &name, owner);
}

void logins_answer(const Transaction *transaction, LoginJob *job)
{
    clear_answer(job);
    job->result = decide(transaction, job);
    if (job->result == LOGIN_FAILED) {
        logins_fail(job);
    }
}

void logins_fail(LoginJob *job)
{
    clear_answer(job);
    job->result = LOGIN_FAILED;
    error_say(&job->refusal, "the server cannot reach its accounts just now; play as a guest");
}
