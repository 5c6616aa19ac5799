#include "seal/login.h"

#include "seal/box.h"
#include "seal/code.h"

#include <stdio.h>
#include <string.h>

static bool has_code(const Login *login)
{
    return login->credentials.code[0] != '\0';
}

static bool is_guest(const Login *login)
{
    return login->credentials.name[0] == '\0' && !has_code(login);
}

/* Says whether a key of the keyring is the one that is looked for. */
typedef bool KeyTest(const KeyPair *keys, void *wanted);

/* `wanted` counts down the keys to pass over. */
static bool is_next(const KeyPair *keys, void *wanted)
{
    (void)keys;
    return (*(int *)wanted)-- == 0;
}

static bool is_same(const KeyPair *keys, void *wanted)
{
    return memcmp(&keys->public, wanted, KEY_SIZE) == 0;
}

static bool is_hinted_at(const KeyPair *keys, void *wanted)
{
    const UnknownKey *unknown = wanted;
    for (int i = 0; i < unknown->hint_count; i++) {
        if (memcmp(keys->public.bytes, unknown->hints[i], HINT_SIZE) == 0) {
            return true;
        }
    }
    return false;
}

/* Takes the first key under that name, or with NULL under any, that passes the test. */
static bool take_filed_key(Login *login, const char *name, KeyTest *test, void *wanted)
{
    Buffer secrets = {0};
    login->keyring.type->list(login->keyring.self, &login->server, name, &secrets);

    bool found = false;
    for (size_t at = 0; !found && at < secrets.size; at += sizeof(SecretKey)) {
        KeyPair keys = key_pair_from((const SecretKey *)(secrets.data + at));
        found = test(&keys, wanted);
        login->device = found ? keys : login->device;
    }
    if (found) {
        login->is_filed = true;
        snprintf(login->filed_name, sizeof login->filed_name, "%s", name ? name : "");
    }

    box_erase(secrets.data, secrets.size);
    buffer_free(&secrets);
    return found;
}

static bool file_key(Login *login, const char *name)
{
    bool added = login->keyring.type->add(login->keyring.self, &login->server, name,
                                          &login->device.secret, &login->unfiled_because);
    if (added) {
        login->is_filed = true;
        snprintf(login->filed_name, sizeof login->filed_name, "%s", name);
    }
    return added;
}

static bool take_untried_key(Login *login)
{
    int tried = login->tried;
    bool found = take_filed_key(login, login->credentials.name, is_next, &tried);
    login->tried += found;
    return found;
}

static void make_key(Login *login)
{
    login->device = key_pair_random();
    login->is_filed = false;
}

bool login_choose_keys(Login *login, const PublicKey *server, KeyPair *keys, Refusal *refusal)
{
    bool keeps_key = login->is_chosen && memcmp(server, &login->server, KEY_SIZE) == 0;
    login->server = *server;
    login->has_offered = false;
    if (is_guest(login)) {
        *keys = login->guest;
        return true;
    }

    if (!keeps_key && (has_code(login) || !take_untried_key(login))) {
        make_key(login);
    }
    *keys = login->device;
    refusal->reason = REASON_WRONG_CODE;
    return !has_code(login) ||
           code_key_pair(login->credentials.code, server, keys, &refusal->error);
}

void login_write_hello(const Login *login, Hello *hello)
{
    const Credentials *credentials = &login->credentials;
    *hello = (Hello){.by_code = has_code(login),
                     .program = credentials->program,
                     .account_only = credentials->account_only,
                     .returning = login->destination.returning,
                     .node_failed = login->destination.node_failed};
    memcpy(hello->room, login->destination.room, sizeof hello->room);
    memcpy(hello->name, credentials->name, sizeof hello->name);
    memcpy(hello->password, credentials->password, sizeof hello->password);
    address_link(&login->destination.given, "", hello->came_by);
}

/* The key is stored before the server hears of it, so a lost reply loses nothing. */
static void offer_device(Login *login, const char *name, Hello *hello)
{
    hello->enrols = login->is_filed || file_key(login, name);
    hello->device = login->device.public;
    login->keyring.type->describe(login->keyring.self, hello->label);
}

/* Returns whether there is anything to offer. */
static bool write_offer(Login *login, const UnknownKey *unknown, Hello *hello)
{
    const Credentials *credentials = &login->credentials;
    login_write_hello(login, hello);
    hello->has_token = !has_code(login) && login->keyring.type->load_token(
                                               login->keyring.self, &login->destination.given,
                                               credentials->name, &hello->token);

    /* A stored key that the server does not know may have been signed out, with all its copies. */
    bool claims = unknown->state == NAME_FREE && !credentials->account_only;
    if (claims && login->is_filed) {
        make_key(login);
    }
    if (unknown->enrols && unknown->state == NAME_OF_CODE) {
        offer_device(login, unknown->name, hello);
    } else if (unknown->enrols && (claims || hello->has_token)) {
        offer_device(login, credentials->name, hello);
    }
    return hello->has_token || hello->enrols;
}

LoginStep login_answer_unknown_key(Login *login, const UnknownKey *unknown, Hello *hello,
                                   Refusal *refusal)
{
    /* A device that is signed in already offers the key that it has to a code. */
    UnknownKey hints = *unknown;
    bool has_key = !login->is_hinted && unknown->hint_count > 0 &&
                   take_filed_key(login, NULL, is_hinted_at, &hints);
    login->is_hinted |= has_key;

    /* A free name may be one that the account of another stored key used to have. */
    bool may_be_renamed = unknown->state == NAME_FREE && !login->has_offered;
    if (!has_code(login) && (has_key || (may_be_renamed && take_untried_key(login)))) {
        login->is_chosen = true;
        return LOGIN_RECONNECT;
    }
    if (may_be_renamed && login->is_filed && login->credentials.keeps_account) {
        *refusal = *REFUSAL(REASON_ACCOUNT_LOST,
                            "this device has been signed out, or its account has been deleted");
        return LOGIN_GIVE_UP;
    }
    if (!login->has_offered && !is_guest(login) && write_offer(login, unknown, hello)) {
        login->has_offered = true;
        return LOGIN_SEND_HELLO;
    }

    *refusal = unknown->refusal;
    if (login->unfiled_because.text[0] != '\0' && unknown->state != NAME_TAKEN) {
        *refusal = *REFUSAL(
            REASON_OTHER,
            "this device cannot keep the key to a nickname: {cause}; fix that, or play as a guest",
            ARG_CAUSE(&login->unfiled_because));
    }
    return LOGIN_GIVE_UP;
}

void login_note_account(Login *login, const char *name)
{
    if (login->is_filed && name[0] != '\0' && strcmp(login->filed_name, name) != 0 &&
        !take_filed_key(login, name, is_same, &login->device.public)) {
        file_key(login, name);
    }
}
