#include "server/lobby/login.h"

#include "server/lobby/connections.h"
#include "server/lobby/operator.h"
#include "server/lobby/output.h"
#include "server/lobby/welcome.h"
#include "server/names/user_text.h"

#include <assert.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CANNOT_ENROL \
    E_("the server cannot save new nicknames or devices just now; play as a guest, or try again later")

#define CANNOT_CHECK \
    E_("the server cannot check whose nickname that is just now; play as a guest, or try again later")

enum {
    MAX_HELLOS = 2,
    WRONG_GUESSES_A_MINUTE = 10
};

_Static_assert((int)KEY_SIZE == (int)STORED_KEY_SIZE, "the store keeps public keys");
_Static_assert((int)HINT_SIZE == (int)KEY_HINT_SIZE, "the store's hints are sent");
_Static_assert((int)MAX_ACCOUNT_KEYS <= (int)MAX_SHOWN_DEVICES, "all of them are sent");

void lobby_set_key(Lobby *lobby, const uint8_t secret[KEY_SIZE], bool temporary)
{
    Access *access = &lobby->access;
    memcpy(access->keys.secret.bytes, secret, KEY_SIZE);
    box_public_key(&access->keys.public, &access->keys.secret);
    access->keys_are_temporary = temporary;

    /* A person then has the same number on every node, and after a restart. */
    static const char PURPOSE[] = "person";
    uint8_t hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)PURPOSE, sizeof PURPOSE, secret,
                       KEY_SIZE);
    memcpy(&lobby->room_context.person_salt, hash, sizeof lobby->room_context.person_salt);
}

/* Hashes are compared, so that the time taken says nothing of the password's length. Keyboards
 * differ in the normal form that they type. */
static void hash_password(const char *password, uint8_t hash[BOX_HASH_SIZE])
{
    char *plain = user_text_plain(password, false);
    const char *text = plain ? plain : password;
    box_hash(hash, (const uint8_t *)text, strlen(text));
    free(plain);
}

void lobby_set_password(Lobby *lobby, const char *password)
{
    lobby->access.has_password = password != NULL;
    if (password) {
        hash_password(password, lobby->access.password_hash);
    }
}

/* A guess is counted before it is judged, so that a burst cannot slip past the limit, and a right
 * one is refunded. Returns false if the peer has been dismissed. */
static bool take_guess(Lobby *lobby, Peer *peer, Reason reason)
{
    bool allowed =
        rate_limit_take(&peer->usage->wrong_guesses, WRONG_GUESSES_A_MINUTE, MINUTE, lobby->now);
    if (!allowed) {
        lobby_dismiss(
            lobby, peer,
            REFUSAL(reason,
                    "there have been too many wrong codes or passwords from your address; wait a "
                    "minute"));
    }
    return allowed;
}

static void refund_guess(Peer *peer)
{
    rate_limit_refund(&peer->usage->wrong_guesses, WRONG_GUESSES_A_MINUTE, MINUTE);
}

/* Returns false if the peer has been dismissed. */
static bool check_password(Lobby *lobby, Peer *peer, const char *password)
{
    if (!lobby->access.has_password) {
        return true;
    }
    if (password[0] == '\0') {
        lobby_dismiss(lobby, peer, REFUSAL(REASON_PASSWORD, "this server needs a password"));
        return false;
    }
    if (!take_guess(lobby, peer, REASON_PASSWORD)) {
        return false;
    }

    uint8_t hash[BOX_HASH_SIZE];
    hash_password(password, hash);
    if (sodium_memcmp(hash, lobby->access.password_hash, sizeof hash) != 0) {
        lobby_dismiss(lobby, peer, REFUSAL(REASON_PASSWORD, "that is not this server's password"));
        return false;
    }
    refund_guess(peer);
    return true;
}

static void ask_store(Lobby *lobby, Peer *peer, const Hello *hello)
{
    StoreJob job = {.kind = JOB_LOGIN};
    LoginJob *login = &job.login;
    login->client_id = peer->member.id;
    snprintf(login->name, sizeof login->name, "%s", hello->name);
    memcpy(login->key.bytes, peer->access.key.bytes, KEY_SIZE);
    login->key_is_code = hello->by_code;

    /* A token is random, so a quick hash is as safe as a slow one. */
    login->has_token = hello->has_token;
    crypto_generichash(login->token.bytes, sizeof login->token.bytes, hello->token.bytes,
                       TOKEN_SIZE, NULL, 0);

    login->enrol = hello->enrols && peer->access.may_enrol;
    memcpy(login->new_key.bytes, hello->device.bytes, KEY_SIZE);
    snprintf(login->label, sizeof login->label, "%s", hello->label);

    /* This limit too is taken now, and refunded if it is not used. */
    login->may_claim = login->enrol && !hello->by_code && !hello->account_only &&
                       rate_limit_take(&peer->usage->accounts, lobby_limit(lobby, LIMIT_ACCOUNTS),
                                       HOUR, lobby->now);
    peer->status = PEER_LOGGING_IN;
    lobby_submit_job(lobby, &job);
}

/* Returns false if the peer has been dismissed. */
static bool admit(Lobby *lobby, Peer *peer, const Hello *hello)
{
    Error error;
    if (++peer->access.hellos > MAX_HELLOS) {
        lobby_expel(lobby, peer, VERBATIM("sent a message out of order"));
        return false;
    }
    if (hello->came_by[0] != '\0' && !address_parse(hello->came_by, &peer->came_by, &error)) {
        error_wrap(&error, VERBATIM("gave a bad address for the server"));
        lobby_expel(lobby, peer, error.text);
        return false;
    }
    if (operator_bans_address(lobby, peer->usage->network, &error)) {
        lobby_dismiss(lobby, peer, &(Refusal){REASON_BANNED, error});
        return false;
    }
    return check_password(lobby, peer, hello->password) &&
           (!hello->by_code || take_guess(lobby, peer, REASON_WRONG_CODE));
}

void login_begin(Lobby *lobby, Peer *peer, const Hello *hello)
{
    assert(peer->status == PEER_SEALED);
    if (!admit(lobby, peer, hello)) {
        return;
    }

    peer->member.program = hello->program;
    peer->access.account_only = hello->account_only;
    peer->access.returning = hello->returning;
    peer->access.node_failed = hello->node_failed;
    room_code_parse(hello->room, peer->access.room, &(Error){0});
    if (hello->name[0] == '\0' && !hello->by_code) {
        welcome_guest(lobby, peer);
    } else {
        ask_store(lobby, peer, hello);
    }
}

static Refusal why_unclaimed(const Lobby *lobby, const Peer *peer)
{
    Refusal refusal = {.reason = REASON_OTHER};
    if (peer->access.account_only) {
        error_say(&refusal.error, "nobody has that nickname on this server; join it under that "
                                  "name first");
    } else if (!peer->access.may_enrol) {
        error_say(&refusal.error, CANNOT_ENROL);
    } else {
        refusal.reason = REASON_LIMIT;
        error_say(
            &refusal.error,
            NP_("this server allows {count} new account an hour from one address; play as a guest",
                "this server allows {count} new accounts an hour from one address; play as a guest"),
            ARG("count", lobby_limit(lobby, LIMIT_ACCOUNTS)));
    }
    return refusal;
}

/* A client that cannot claim now is told so before it stores a key in vain. */
static bool could_claim(const Lobby *lobby, const Peer *peer)
{
    RateLimit trial = peer->usage->accounts;
    return rate_limit_take(&trial, lobby_limit(lobby, LIMIT_ACCOUNTS), HOUR, lobby->now);
}

static void send_unknown_key(Lobby *lobby, Peer *peer, const LoginJob *login)
{
    Reply reply = {REPLY_UNKNOWN_KEY, .unknown_key.enrols = peer->access.may_enrol};
    UnknownKey *unknown = &reply.unknown_key;
    if (login->result == LOGIN_FREE) {
        unknown->state = NAME_FREE;
        unknown->enrols &= could_claim(lobby, peer);
        unknown->refusal = why_unclaimed(lobby, peer);
    } else if (login->result == LOGIN_CODE_GOOD) {
        unknown->state = NAME_OF_CODE;
        unknown->refusal = *REFUSAL(REASON_OTHER, CANNOT_ENROL);
        memcpy(unknown->name, login->account_name, NAME_SIZE);
    } else {
        unknown->state = NAME_TAKEN;
        unknown->refusal = peer->access.may_enrol ? (Refusal){REASON_NAME_TAKEN, login->refusal}
                                                  : *REFUSAL(REASON_OTHER, CANNOT_CHECK);
    }
    unknown->hint_count = login->hint_count;
    memcpy(unknown->hints, login->hints, sizeof login->hints);

    peer->status = PEER_SEALED;
    lobby_send(lobby, peer, &reply);
}

/* Another try may get through: a moment later, or at another node. */
static void handle_store_failure(Lobby *lobby, Peer *peer, const LoginJob *login)
{
    if (login->key_is_code || !welcome_from_memory(lobby, peer)) {
        bool may_pass = lobby->role.in_fleet || peer->access.returning;
        lobby_dismiss(lobby, peer,
                      &(Refusal){may_pass ? REASON_UNAVAILABLE : REASON_OTHER, login->refusal});
    }
}

void login_finish(Lobby *lobby, const LoginJob *login)
{
    Peer *peer = peers_find_by_id(&lobby->peers, login->client_id);
    if (!peer || lobby->suspended) {
        return;
    }
    assert(peer->status == PEER_LOGGING_IN);
    /* A reload may have set the limit to 0 in the meantime. */
    int accounts = lobby_limit(lobby, LIMIT_ACCOUNTS);
    if (login->may_claim && login->result != LOGIN_CLAIMED && accounts > 0) {
        rate_limit_refund(&peer->usage->accounts, accounts, HOUR);
    }
    if (login->key_is_code && login->result != LOGIN_WRONG_CODE) {
        refund_guess(peer);
    }

    switch (login->result) {
    case LOGIN_KNOWN:
    case LOGIN_CLAIMED:
        welcome_account(lobby, peer, login);
        break;
    case LOGIN_FREE:
    case LOGIN_CODE_GOOD:
    case LOGIN_TAKEN:
        send_unknown_key(lobby, peer, login);
        break;
    case LOGIN_WRONG_CODE:
        lobby_dismiss(lobby, peer, &(Refusal){REASON_WRONG_CODE, login->refusal});
        break;
    case LOGIN_BAD_NAME:
        lobby_dismiss(lobby, peer, &(Refusal){REASON_BAD_NAME, login->refusal});
        break;
    case LOGIN_BANNED:
        lobby_dismiss(lobby, peer, &(Refusal){REASON_BANNED, login->refusal});
        break;
    case LOGIN_FAILED:
        handle_store_failure(lobby, peer, login);
        break;
    }
}
