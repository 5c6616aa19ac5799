#include "server/lobby/operator.h"

#include "server/lobby/connections.h"
#include "server/lobby/output.h"
#include "server/lobby/routing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)BANNED_NETWORK_SIZE == (int)IP_SIZE, "a banned network is an IP address");

static bool has_logged_in(const Peer *peer)
{
    return peer->status == PEER_ONLINE || peer->status == PEER_DROPPED;
}

static int compare_with_ban(const void *network, const void *ban)
{
    return memcmp(network, ((const StoredBan *)ban)->target.network, IP_SIZE);
}

bool operator_bans_address(const Lobby *lobby, Ip ip, Error *why)
{
    const StoreCache *stored = &lobby->stored;
    Ip network = ip_network(ip);
    const StoredBan *ban = !stored->network_bans ? NULL
                                                 : bsearch(network.bytes, stored->network_bans,
                                                           (size_t)stored->network_ban_count,
                                                           sizeof *ban, compare_with_ban);
    if (!ban) {
        return false;
    }

    BanTerms terms = ban->terms;
    if (terms.seconds_left > 0) {
        terms.seconds_left -= (lobby->now - stored->bans_read_at) / SECOND;
        if (terms.seconds_left <= 0) {
            return false;
        }
    }
    ban_explain(BANNED_ADDRESS, &terms, why);
    return true;
}

/* A peer that has yet to ask to log in is refused when it does. */
void operator_set_bans(Lobby *lobby, const StoredBan bans[], int count)
{
    int first = 0;
    while (first < count && bans[first].target.name[0] != '\0') {
        first++;
    }
    lobby->stored.network_bans = first < count ? &bans[first] : NULL;
    lobby->stored.network_ban_count = count - first;
    lobby->stored.bans_read_at = lobby->now;

    for (Peer *peer = lobby->peers.first, *next; peer; peer = next) {
        next = peer->next;
        Error why;
        if ((has_logged_in(peer) || peer->status == PEER_LOGGING_IN) &&
            operator_bans_address(lobby, peer->usage->network, &why)) {
            lobby_dismiss(lobby, peer, &(Refusal){REASON_BANNED, why});
        }
    }
}

/* The answer goes to the peer, and has its name. One that is waiting for an answer gets that. */
static void send_account(Lobby *lobby, Peer *peer)
{
    if (peer->status == PEER_ONLINE && !peer->access.awaits_store && !peer->access.account_only) {
        peer->access.awaits_store = true;
        lobby_submit_job(lobby, &(StoreJob){.kind = JOB_ACCOUNT,
                                            .account = {peer->member.id, peer->member.account,
                                                        peer->access.device, ACCOUNT_JOB_LIST}});
    }
}

static void rename_peer(Lobby *lobby, Peer *peer, const char *name)
{
    Member *member = &peer->member;
    if (strcmp(member->name, name) == 0) {
        return;
    }

    lobby_log(lobby, "client %d is now called %s", member->id, name);
    snprintf(member->name, sizeof member->name, "%s", name);
    send_account(lobby, peer);
    if (peer->room) {
        room_member_renamed(peer->room, &lobby->room_context, member);
        route_room_output(lobby, peer->room);
    }
}

void operator_rename_account(Lobby *lobby, int64_t account, const char *name)
{
    for (Peer *peer = lobby->peers.first; peer; peer = peer->next) {
        if (peer->member.account == account) {
            rename_peer(lobby, peer, name);
        }
    }
}

void operator_list_devices(const Lobby *lobby, Buffer *checks)
{
    for (const Peer *peer = lobby->peers.first; peer; peer = peer->next) {
        if (peer->access.device) {
            DeviceCheck check = {peer->member.id, peer->member.account, peer->access.device};
            buffer_append(checks, &check, sizeof check);
        }
    }
}

static int compare_checks(const void *a, const void *b)
{
    return ((const DeviceCheck *)a)->client_id - ((const DeviceCheck *)b)->client_id;
}

void operator_apply_checks(Lobby *lobby, DeviceCheck checks[], int count)
{
    if (count == 0) {
        return;
    }

    qsort(checks, (size_t)count, sizeof *checks, compare_checks);
    for (Peer *peer = lobby->peers.first, *next; peer; peer = next) {
        next = peer->next;
        const DeviceCheck *check = bsearch(&(DeviceCheck){peer->member.id}, checks, (size_t)count,
                                           sizeof *checks, compare_checks);
        if (check && check->standing == STANDING_SIGNED_IN) {
            rename_peer(lobby, peer, check->name);
        } else if (check) {
            lobby_dismiss(
                lobby, peer,
                &(Refusal){check->standing == STANDING_BANNED ? REASON_BANNED : REASON_SIGNED_OUT,
                           check->refusal});
        }
    }
}

void operator_list_rooms(const Lobby *lobby, Buffer *rooms)
{
    for (int i = lobby->directory.count - 1; i >= 0; i--) {
        const Room *room = directory_room(&lobby->directory, i);
        OperatorRoom entry = {room_listing(room), room_settings(room)->listed};
        buffer_append(rooms, &entry, sizeof entry);
    }
}

bool operator_close_room(Lobby *lobby, const char *code)
{
    Room *room = directory_find(&lobby->directory, code);
    if (room) {
        lobby_log(lobby, "the operator closes room %s", code);
        room_close(room, &lobby->room_context,
                   REFUSAL(REASON_CLOSED, "the server's operator has closed the room"));
        route_room_output(lobby, room);
    }
    return room != NULL;
}

int operator_announce(Lobby *lobby, const char *text)
{
    Reply reply = {.kind = REPLY_ANNOUNCEMENT};
    snprintf(reply.announcement, sizeof reply.announcement, "%s", text);
    lobby_log(lobby, "the operator announces: %s", reply.announcement);
    lobby_encode(lobby, &reply);

    int count = 0;
    for (const Peer *peer = lobby->peers.first; peer; peer = peer->next) {
        if (peer->status == PEER_ONLINE) {
            lobby_send_encoded(lobby, peer);
            count++;
        }
    }
    return count;
}
