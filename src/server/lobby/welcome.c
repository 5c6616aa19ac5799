#include "server/lobby/welcome.h"

#include "server/lobby/connections.h"
#include "server/lobby/invitations.h"
#include "server/lobby/output.h"
#include "server/lobby/room_list.h"
#include "server/lobby/routing.h"
#include "server/lobby/saves.h"
#include "server/lobby/search.h"

#include <assert.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

/* A guest chooses its own key, so a hash keeps it from passing for an account's number. */
static void set_identity(Member *member, const char *kind, const void *bytes, size_t size)
{
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, NULL, 0, MEMBER_LOGIN_SIZE);
    crypto_generichash_update(&hash, (const uint8_t *)kind, strlen(kind) + 1);
    crypto_generichash_update(&hash, bytes, size);
    crypto_generichash_final(&hash, member->identity.login, MEMBER_LOGIN_SIZE);
}

/* A person can also be an absent member of any room that has been loaded. The room that they have
 * named comes first. */
static Peer *find_earlier(const Lobby *lobby, const Peer *peer)
{
    const uint8_t *login = peer->member.identity.login;
    if (peer->access.account_only) {
        return NULL;
    }
    const Room *named = peer->room ? NULL : directory_find(&lobby->directory, peer->access.room);
    Peer *earlier = named ? peers_find_in_room(named, login) : NULL;
    return earlier ? earlier : peers_find_by_login(&lobby->peers, login);
}

static void send_welcome(Lobby *lobby, const Peer *peer)
{
    const Member *member = &peer->member;
    Reply reply = {REPLY_WELCOME, .welcome = {
                                      .member = member->id,
                                      .guest = !member->account,
                                      .in_room = peer->room != NULL,
                                      .keys = lobby->io.open_fast_lane(member->connection),
                                      .rounds = peer->access.rounds,
                                      .has_recovery_code = peer->access.has_recovery_code,
                                  }};
    memcpy(reply.welcome.name, member->name, NAME_SIZE);
    snprintf(reply.welcome.udp_address, ADDRESS_SIZE, "%s", lobby->role.address.udp);
    lobby_send(lobby, peer, &reply);
}

void welcome_peer(Lobby *lobby, Peer *peer)
{
    Member *member = &peer->member;
    assert(member->connection && !peer->room);
    Peer *earlier = find_earlier(lobby, peer);
    if (!member->account && earlier) {
        memcpy(member->name, earlier->member.name, NAME_SIZE);
    } else if (!member->account) {
        snprintf(member->name, NAME_SIZE, VERBATIM("Guest %d"), member->id);
    }

    lobby_log(lobby, "client %d logs in as %s %s", member->id,
              member->account ? "the account" : "the guest", member->name);
    for (; earlier; earlier = find_earlier(lobby, peer)) {
        lobby_replace_peer(lobby, earlier, peer);
    }

    send_welcome(lobby, peer);
    peer->status = PEER_ONLINE;
    peer->deadline = lobby->now + SILENCE_TIMEOUT;
    saves_note_login(lobby, peer);

    if (peer->room) {
        invitation_send(lobby, peer);
        room_send_state(peer->room, &lobby->room_context, member);
        route_room_output(lobby, peer->room);
    } else {
        room_list_send(lobby, peer);
    }
}

/* `place` is the room that the store has the account in. The one that the client names comes first.
 */
static void welcome_or_search(Lobby *lobby, Peer *peer, const char *place)
{
    char *code = peer->access.room;
    bool is_named = code[0] != '\0';
    const Peer *earlier = find_earlier(lobby, peer);
    bool has_place = earlier && earlier->room && (!is_named || earlier->status == PEER_ONLINE);
    if (!is_named && !has_place) {
        snprintf(code, CODE_SIZE, "%s", place);
    }

    if (lobby->role.keeps_rooms && !peer->access.account_only && !has_place && code[0] != '\0' &&
        !directory_find(&lobby->directory, code)) {
        search_for_place(lobby, peer, code);
    } else {
        welcome_peer(lobby, peer);
    }
}

void welcome_guest(Lobby *lobby, Peer *peer)
{
    set_identity(&peer->member, "guest", &peer->access.key, KEY_SIZE);
    welcome_or_search(lobby, peer, "");
}

void welcome_account(Lobby *lobby, Peer *peer, const LoginJob *login)
{
    Member *member = &peer->member;
    peer->access.device = login->device;
    memcpy(&peer->access.device_key, login->enrolled ? &login->new_key : &login->key, KEY_SIZE);
    peer->access.rounds = login->rounds;
    peer->access.has_recovery_code = login->has_recovery;
    member->account = login->account;
    memcpy(member->name, login->account_name, NAME_SIZE);
    memcpy(member->wins, login->wins, sizeof member->wins);
    set_identity(member, "account", &login->account, sizeof login->account);
    welcome_or_search(lobby, peer, login->place);
}

bool welcome_from_memory(Lobby *lobby, Peer *peer)
{
    for (const Peer *known = lobby->peers.first; known; known = known->next) {
        const PeerAccess *access = &known->access;
        if (known->room && access->device &&
            sodium_memcmp(&access->device_key, &peer->access.key, KEY_SIZE) == 0) {
            LoginJob login = {.account = known->member.account,
                              .device = access->device,
                              .rounds = access->rounds,
                              .has_recovery = access->has_recovery_code};
            memcpy(login.account_name, known->member.name, NAME_SIZE);
            memcpy(login.wins, known->member.wins, sizeof known->member.wins);
            memcpy(login.key.bytes, &peer->access.key, KEY_SIZE);
            welcome_account(lobby, peer, &login);
            return true;
        }
    }
    return false;
}
