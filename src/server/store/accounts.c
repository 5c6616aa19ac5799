#include "server/store/accounts.h"

#include "server/store/credentials.h"

#include <string.h>

#define TOKEN_LABEL "Token of version 0.1.0"

_Static_assert((int)NAME_SIZE == (int)ACCOUNT_NAME_SIZE, "an account's name is a nickname");

bool accounts_name_is_unused(const Transaction *transaction, const Nickname *name, int64_t except,
                             Error *error)
{
    char other[ACCOUNT_NAME_SIZE];
    int64_t owner = database_account_named(transaction->database, name);
    if (owner && owner != except &&
        database_read_account_name(transaction->database, owner, other)) {
        return error_say(error, "the nickname \"{name}\" belongs to someone else",
                         ARG("name", other));
    }
    return !database_find_look_alike(transaction->database, name, except, other) ||
           error_say(
               error,
               "the nickname \"{name}\" looks like \"{other}\", which belongs to someone else",
               ARG("name", name->text), ARG("other", other));
}

bool accounts_name_is_open(const Transaction *transaction, const Nickname *name, Error *error)
{
    return nickname_is_allowed(name, error) &&
           (!database_is_reserved(transaction->database, name) ||
            error_say(error, "the nickname \"{name}\" is reserved on this server",
                      ARG("name", name->text)));
}

void accounts_lock(const Transaction *transaction, int64_t account)
{
    if (transaction->may_write) {
        bool exists = false;
        database_lock_account(transaction->database, account, &exists);
        database_wait(transaction->database);
    }
}

bool accounts_check_ban(const Standing *standing, Error *error)
{
    if (standing->banned) {
        ban_explain(BANNED_ACCOUNT, &standing->ban, error);
    }
    return !standing->banned;
}

static bool add_code(const Transaction *transaction, AccountJob *job, CredentialKind kind)
{
    Credential known;
    if (database_find_key(transaction->database, &job->code, &known)) {
        return (known.account == job->account && known.kind == kind) ||
               error_say(&job->refusal, "that code is in use; make another");
    }
    int64_t id = credentials_add(transaction,
                                 (Credential){.account = job->account,
                                              .kind = kind,
                                              .key = job->code,
                                              .source = kind == CREDENTIAL_LINK ? job->device : 0});
    if (kind == CREDENTIAL_RECOVERY && job->is_unkept) {
        database_set_credential_used(transaction->database, id, 0);
    }
    return true;
}

static void keep_recovery(const Transaction *transaction, const Credentials *credentials)
{
    for (int i = 0; i < credentials->count; i++) {
        if (credentials->items[i].kind == CREDENTIAL_RECOVERY) {
            database_set_credential_used(transaction->database, credentials->items[i].id,
                                         transaction->now);
        }
    }
}

static bool has_another_way_in(const Credentials *credentials, const Credential *leaving)
{
    for (int i = 0; i < credentials->count; i++) {
        const Credential *item = &credentials->items[i];
        if ((credential_is_device(item) || credential_is_kept_recovery(item)) && item != leaving &&
            item->id != leaving->source) {
            return true;
        }
    }
    return false;
}

/* A device that came by the token could come back by it, so the token goes too. */
static bool sign_out(const Transaction *transaction, const Credentials *credentials,
                     AccountJob *job)
{
    const Credential *device = credentials_find(credentials, job->target);
    if (!device || !credential_is_device(device)) {
        return error_say(&job->refusal, "that device is already signed out");
    }
    if (!has_another_way_in(credentials, device)) {
        return error_say(&job->refusal, "this is the only way into the account; first make a "
                                        "recovery code or link another device");
    }

    credentials_remove(transaction, credentials, device->id);
    if (device->source) {
        credentials_remove(transaction, credentials, device->source);
    }
    return true;
}

static bool rename_account(const Transaction *transaction, AccountJob *job)
{
    Nickname name;
    if (!nickname_read(job->name, &name, &job->refusal)) {
        return false;
    }
    if (strcmp(name.text, job->state.name) == 0) {
        return true;
    }
    database_lock_name(transaction->database, &name);
    if (!accounts_name_is_unused(transaction, &name, job->account, &job->refusal) ||
        !accounts_name_is_open(transaction, &name, &job->refusal)) {
        return false;
    }
    database_rename_account(transaction->database, job->account, &name);
    return true;
}

static bool act(const Transaction *transaction, const Credentials *credentials, AccountJob *job)
{
    switch (job->action) {
    case ACCOUNT_JOB_ADD_LINK:
        return add_code(transaction, job, CREDENTIAL_LINK);
    case ACCOUNT_JOB_SET_RECOVERY:
        return add_code(transaction, job, CREDENTIAL_RECOVERY);
    case ACCOUNT_JOB_KEEP_RECOVERY:
        keep_recovery(transaction, credentials);
        return true;
    case ACCOUNT_JOB_SIGN_OUT:
        return sign_out(transaction, credentials, job);
    case ACCOUNT_JOB_RENAME:
        return rename_account(transaction, job);
    case ACCOUNT_JOB_DELETE:
        database_delete_account(transaction->database, job->account);
        return true;
    default:
        return true;
    }
}

DeviceStanding accounts_check_device(const Standing *standing, Error *error)
{
    if (!standing->exists) {
        error_say(error, "this account has been deleted");
        return STANDING_SIGNED_OUT;
    }
    if (!standing->has_device) {
        error_say(error, "this device has been signed out");
        return STANDING_SIGNED_OUT;
    }
    return accounts_check_ban(standing, error) ? STANDING_SIGNED_IN : STANDING_BANNED;
}

static int64_t seconds_since(const Transaction *transaction, int64_t time)
{
    return time < transaction->now ? transaction->now - time : 0;
}

static StoredDevice describe_device(const Transaction *transaction, const Credential *credential,
                                    int64_t asking_device)
{
    StoredDevice device = {
        .id = credential->id,
        .label = TOKEN_LABEL,
        .is_token = credential->kind == CREDENTIAL_TOKEN,
        .came_by_token = credential->source != 0,
        .added_seconds_ago = seconds_since(transaction, credential->added_at),
    };
    if (!device.is_token) {
        memcpy(device.label, credential->label, sizeof device.label);
    }
    if (credential->id != asking_device) {
        device.used_seconds_ago = seconds_since(transaction, credential->used_at);
    }
    return device;
}

static Standing read_state(const Transaction *transaction, AccountJob *job,
                           Credentials *credentials)
{
    Standing standing;
    StoredAccount *state = &job->state;
    *state = (StoredAccount){0};
    database_fetch_standing(transaction->database, job->account, job->device, transaction->now,
                            &standing);
    database_fetch_round_count(transaction->database, job->account, &state->rounds);
    credentials_read(transaction, job->account, credentials);

    state->exists = standing.exists;
    memcpy(state->name, standing.name, sizeof state->name);
    state->has_recovery = credentials_have_kept_recovery(credentials);
    for (int i = 0; i < credentials->count && state->device_count < MAX_LISTED_DEVICES; i++) {
        if (credential_is_device(&credentials->items[i])) {
            state->devices[state->device_count++] =
                describe_device(transaction, &credentials->items[i], job->device);
        }
    }
    return standing;
}

void accounts_answer(const Transaction *transaction, AccountJob *job)
{
    Credentials credentials;
    job->refusal.text[0] = '\0';
    if (job->action != ACCOUNT_JOB_LIST) {
        accounts_lock(transaction, job->account);
    }
    Standing standing = read_state(transaction, job, &credentials);

    if (accounts_check_device(&standing, &job->refusal) != STANDING_SIGNED_IN) {
        job->result = ACCOUNT_JOB_REFUSED;
    } else if (job->action != ACCOUNT_JOB_LIST && !transaction->may_write) {
        job->result = ACCOUNT_JOB_FAILED;
        error_say(&job->refusal, "the server cannot save changes just now; try again later");
    } else {
        job->result = act(transaction, &credentials, job) ? ACCOUNT_JOB_DONE : ACCOUNT_JOB_REFUSED;
        read_state(transaction, job, &credentials);
    }
}

void accounts_fail(AccountJob *job)
{
    job->result = ACCOUNT_JOB_FAILED;
    job->state = (StoredAccount){0};
    error_say(&job->refusal, "the server cannot reach its accounts just now; try again later");
}
