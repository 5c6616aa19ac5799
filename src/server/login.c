/* Accounts without passwords: the first login claims a nickname and is given a random token, which
 * is all that later logins need. A guest has a token too, good for as long as it is known here. */
#include "server/room.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#define GUEST_KEY "guest "

/* A token is random, so a quick hash is as safe as a slow one. */
static TokenHash hash_of(const Token *token)
{
    TokenHash hash;
    crypto_generichash(hash.bytes, sizeof hash.bytes, token->bytes, TOKEN_SIZE, NULL, 0);
    return hash;
}

static Peer *find_identity(const Hall *hall, TokenHash identity)
{
    for (Peer *peer = hall->peers; peer; peer = peer->next) {
        if (peer->status >= PEER_ONLINE &&
            sodium_memcmp(&peer->identity, &identity, sizeof identity) == 0) {
            return peer;
        }
    }
    return NULL;
}

/* Whoever was logged in with the same token gives up its place to the newcomer. */
static void welcome(Hall *hall, Peer *peer)
{
    peer->identity = hash_of(&peer->token);
    Peer *earlier = find_identity(hall, peer->identity);
    hall_log(hall, "client %d logs in as %s %s", peer->id,
             peer->account ? "the account" : "the guest", peer->name);
    if (earlier && earlier->room) {
        room_hand_over(hall, earlier, peer);
    }
    if (earlier && earlier->status == PEER_DROPPED) {
        peer_dismiss(hall, earlier, REASON_REPLACED, "it is back as client %d", peer->id);
    } else if (earlier) {
        peer_dismiss(hall, earlier, REASON_REPLACED,
                     "this nickname has logged in from somewhere else");
    }

    Reply reply = {REPLY_WELCOME,
                   .welcome = {peer->id, .guest = !peer->account, .in_room = peer->room != NULL}};
    memcpy(reply.welcome.name, peer->name, NAME_SIZE);
    reply.welcome.token = peer->token;
    reply.welcome.keys = hall->host.open_lane(peer->link);
    peer_send(hall, peer, &reply);

    sodium_memzero(&peer->token, sizeof(Token));
    sodium_memzero(&peer->fresh_token, sizeof(Token));
    peer->status = PEER_ONLINE;
    peer->deadline = hall->now + SILENCE_PATIENCE;
    if (peer->room) {
        room_show(hall, peer);
    } else {
        lobby_show(hall, peer);
    }
}

static void welcome_guest(Hall *hall, Peer *peer)
{
    const Peer *earlier = find_identity(hall, hash_of(&peer->token));
    if (earlier && !earlier->account) {
        memcpy(peer->name, earlier->name, NAME_SIZE);
    } else {
        peer->token = peer->fresh_token;
        snprintf(peer->name, NAME_SIZE, "Guest %d", peer->id);
    }
    welcome(hall, peer);
}

static bool read_nickname(const char *asked, Login *login, Error *error)
{
    if (!text_clean("a nickname", asked, NAME_CHARACTERS, login->name, error) ||
        !name_key(login->name, login->key, error)) {
        return false;
    }
    return strncmp(login->key, GUEST_KEY, strlen(GUEST_KEY)) != 0 ||
           error_set(error, "a nickname cannot start with \"Guest \"");
}

static void look_up_account(Hall *hall, Peer *peer, const char *name)
{
    Login login = {peer->id, .offered = hash_of(&peer->token),
                   .fresh = hash_of(&peer->fresh_token)};
    Error error;
    if (!read_nickname(name, &login, &error)) {
        peer_dismiss(hall, peer, REASON_BAD_NAME, "%s", error.text);
        return;
    }

    /* The allowance is taken now, so that a burst cannot slip past, and given back if unused. */
    login.may_claim =
        allowance_take(&peer->origin->accounts, hall_limit(hall, LIMIT_ACCOUNTS), HOUR, hall->now);
    peer->status = PEER_LOGGING_IN;
    hall_store(hall, (StoreJob){.kind = JOB_LOGIN, .login = login});
}

void login_begin(Hall *hall, Peer *peer, const Hello *hello)
{
    Error error;
    peer->token = hello->token;
    randombytes_buf(peer->fresh_token.bytes, TOKEN_SIZE);

    if (hello->version != PROTOCOL_VERSION) {
        peer_dismiss(
            hall, peer, REASON_VERSION,
            "the server speaks protocol version %d and the client version %d; update the %s",
            PROTOCOL_VERSION, hello->version,
            hello->version < PROTOCOL_VERSION ? "client" : "server");
    } else if (hello->fingerprint != rules_fingerprint()) {
        peer_dismiss(
            hall, peer, REASON_VERSION,
            "the server and the client have different versions of the games; use the same release on both");
    } else if (hello->came_by[0] != '\0' &&
               !address_parse(hello->came_by, &peer->came_by, &error)) {
        error_wrap(&error, "gave a bad address for the server");
        hall_expel(hall, peer, error.text);
    } else if (!allowance_take(&peer->origin->logins, hall_limit(hall, LIMIT_JOINS), MINUTE,
                               hall->now)) {
        peer_dismiss(hall, peer, REASON_LIMIT,
                     "this server allows %d logins a minute from one address",
                     hall_limit(hall, LIMIT_JOINS));
    } else if (hello->name[0] == '\0') {
        welcome_guest(hall, peer);
    } else {
        look_up_account(hall, peer, hello->name);
    }
}

bool login_finish(Hall *hall, const Login *login)
{
    Peer *peer = hall->peers;
    while (peer && peer->id != login->member) {
        peer = peer->next;
    }
    if (!peer) {
        return false;
    }
    if (login->may_claim && login->result != LOGIN_CLAIMED) {
        allowance_give_back(&peer->origin->accounts, hall_limit(hall, LIMIT_ACCOUNTS), HOUR);
    }

    if (login->result == LOGIN_TAKEN) {
        peer_dismiss(hall, peer, REASON_NAME_TAKEN, "the nickname \"%s\" belongs to someone else",
                     login->name);
    } else if (login->result == LOGIN_UNCLAIMED) {
        peer_dismiss(hall, peer, REASON_LIMIT,
                     "this server allows %d new accounts an hour from one address; play as a guest",
                     hall_limit(hall, LIMIT_ACCOUNTS));
    } else if (login->result == LOGIN_FAILED) {
        peer_dismiss(hall, peer, REASON_OTHER,
                     "the server cannot reach its accounts just now; play as a guest");
    } else {
        peer->token = login->result == LOGIN_CLAIMED ? peer->fresh_token : peer->token;
        peer->account = login->account;
        memcpy(peer->name, login->name, NAME_SIZE);
        memcpy(peer->wins, login->wins, sizeof peer->wins);
        welcome(hall, peer);
    }
    return true;
}
