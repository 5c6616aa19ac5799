#include "server/lobby/connections.h"

#include "server/lobby/output.h"
#include "server/lobby/routing.h"

#include <assert.h>
#include <stdio.h>

static void forget_connection(Lobby *lobby, Peer *peer)
{
    assert(peer->member.connection && peer->usage->connections > 0);
    peer->member.connection = NULL;
    peer->usage->connections--;
    lobby->connections--;
}

static void end_peer(Lobby *lobby, Peer *peer, Reply *last_word)
{
    if (peer->member.connection) {
        lobby_send(lobby, peer, last_word);
        lobby->io.close(peer->member.connection);
        forget_connection(lobby, peer);
    }
    if (peer->room) {
        room_remove(peer->room, &lobby->room_context, &peer->member);
        route_room_output(lobby, peer->room);
        peer->room = NULL;
    }
    peer_destroy(peer);
}

void lobby_dismiss(Lobby *lobby, Peer *peer, const Refusal *why)
{
    lobby_log(lobby, "client %d is gone: %s", peer->member.id, why->error.text);
    end_peer(lobby, peer, &(Reply){REPLY_GOODBYE, .refusal = *why});
}

/* For a peer that has no connection, so that only the log is told why. */
static void forget_peer(Lobby *lobby, Peer *peer, const char *why)
{
    assert(!peer->member.connection);
    lobby_log(lobby, "client %d is gone: %s", peer->member.id, why);
    end_peer(lobby, peer, NULL);
}

void lobby_replace_peer(Lobby *lobby, Peer *earlier, Peer *peer)
{
    if (earlier->room && (!peer->room || peer->room == earlier->room)) {
        peer->room = earlier->room;
        earlier->room = NULL;
        room_replace_member(peer->room, &lobby->room_context, &earlier->member, &peer->member);
        route_room_output(lobby, peer->room);
    }

    if (earlier->status == PEER_DROPPED) {
        Error why;
        error_set(&why, VERBATIM("it is back as client %d"), peer->member.id);
        forget_peer(lobby, earlier, why.text);
    } else {
        lobby_dismiss(lobby, earlier, REFUSAL(REASON_REPLACED, REPLACED_TEXT));
    }
}

void lobby_redirect(Lobby *lobby, Peer *peer, const char *url, const char *code)
{
    if (peer->room) {
        room_leave(peer->room, &lobby->room_context, &peer->member);
        route_room_output(lobby, peer->room);
    }

    Reply reply = {.kind = REPLY_REDIRECT};
    Redirect *redirect = &reply.redirect;
    snprintf(redirect->url, sizeof redirect->url, "%s", url);
    snprintf(redirect->room, sizeof redirect->room, "%s", code);
    snprintf(redirect->name, NAME_SIZE, "%s", peer->member.account ? peer->member.name : "");
    lobby_log(lobby, "client %d is sent on to %s for room %s", peer->member.id, url, code);
    end_peer(lobby, peer, &reply);
}

void lobby_give_up_room(Lobby *lobby, DirectoryEntry *entry, const char *message)
{
    Room *room = entry->room;
    Peer *peers[MAX_SEATS + MAX_SPECTATORS];
    int count = 0;
    for (Member *member; (member = room_member(room, count)); count++) {
        peers[count] = peer_of_member(member);
        peers[count]->room = NULL;
    }

    entry->save.is_sent = false;
    room_abandon(room, &lobby->room_context);
    route_room_output(lobby, room);
    for (int i = 0; i < count; i++) {
        lobby_dismiss(lobby, peers[i], REFUSAL(REASON_RESTARTING, message));
    }
}

static const char *why_stopping(const Lobby *lobby)
{
    return lobby->role.keeps_rooms ? E_("the server is restarting")
                                   : E_("the server is shutting down");
}

static void dismiss_for_stop(Lobby *lobby, Peer *peer)
{
    Reason reason = lobby->role.keeps_rooms ? REASON_RESTARTING : REASON_SHUTDOWN;
    lobby_dismiss(lobby, peer, REFUSAL(reason, why_stopping(lobby)));
}

void lobby_send_everyone_away(Lobby *lobby)
{
    RoomDirectory *directory = &lobby->directory;
    while (lobby->role.keeps_rooms && directory->count > 0) {
        lobby_give_up_room(lobby, &directory->entries[directory->count - 1], why_stopping(lobby));
    }
    while (lobby->peers.first) {
        dismiss_for_stop(lobby, lobby->peers.first);
    }
}

Peer *lobby_connect(Lobby *lobby, void *connection, Ip ip, bool proxied)
{
    Peer *peer = peers_add(&lobby->peers, connection, address_table_acquire(&lobby->usage, ip));
    peer->on_this_machine = !proxied && ip_reach(ip) == REACH_MACHINE;
    peer->member.address_load = &peer->usage->load;
    peer->member.address_levels = &peer->usage->levels;
    peer->deadline = lobby->now + LOGIN_TIMEOUT;
    schedule_housekeeping(&lobby->schedule, peer->deadline);

    char address[IP_TEXT_SIZE];
    ip_format(ip, address);
    lobby_log(lobby, "client %d connects from %s", peer->member.id, address);

    peer->usage->connections++;
    lobby->connections++;
    if (lobby->suspended) {
        dismiss_for_stop(lobby, peer);
        return NULL;
    }
    if (peer->usage->connections > lobby_limit(lobby, LIMIT_CONNECTIONS)) {
        lobby_dismiss(lobby, peer,
                      REFUSAL(REASON_LIMIT,
                              NP_("this server allows {count} connection from one address",
                                  "this server allows {count} connections from one address"),
                              ARG("count", lobby_limit(lobby, LIMIT_CONNECTIONS))));
        return NULL;
    }
    if (lobby->connections > lobby_limit(lobby, LIMIT_CLIENTS)) {
        lobby_dismiss(lobby, peer, REFUSAL(REASON_LIMIT, "the server is full; try again later"));
        return NULL;
    }
    return peer;
}

void lobby_disconnect(Lobby *lobby, Peer *peer, const char *why)
{
    forget_connection(lobby, peer);
    if (!peer->room || !room_waits_for(peer->room, &peer->member)) {
        forget_peer(lobby, peer, why);
        return;
    }

    lobby_log(lobby, "client %d has dropped, and keeps its seat for now: %s", peer->member.id, why);
    peer->status = PEER_DROPPED;
    peer_end_search(peer);
    peer->deadline = lobby->now + (int64_t)SEAT_KEPT_SECONDS * SECOND;
    room_member_dropped(peer->room, &lobby->room_context, &peer->member);
    route_room_output(lobby, peer->room);
}

/* No Bankshot commits an offence, so that is told in English alone. */
void lobby_expel(Lobby *lobby, Peer *peer, const char *offence)
{
    Refusal refusal = *REFUSAL(REASON_MISBEHAVED, "this client has broken the protocol ({details})",
                               ARG("details", offence));
    snprintf(refusal.error.text, sizeof refusal.error.text, VERBATIM("the client %s"), offence);
    lobby->expelled++;
    lobby_dismiss(lobby, peer, &refusal);
}

static void time_out(Lobby *lobby, Peer *peer)
{
    if (peer->status == PEER_ONLINE) {
        lobby->io.close(peer->member.connection);
        lobby_disconnect(lobby, peer, VERBATIM("it fell silent"));
    } else if (peer->status == PEER_DROPPED) {
        forget_peer(lobby, peer, VERBATIM("it did not come back in time"));
    } else {
        /* TRANSLATORS: "It" is the player's program. */
        lobby_dismiss(lobby, peer, REFUSAL(REASON_TIMEOUT, "it did not log in within 10 s"));
    }
}

/* A room may wait for longer than a seat is kept, as it does for its host. */
static bool is_awaited(const Lobby *lobby, const Peer *peer)
{
    return peer->status == PEER_DROPPED && peer->room &&
           lobby->now < room_keeps_until(peer->room, &peer->member);
}

void lobby_time_out_peers(Lobby *lobby)
{
    for (Peer *peer = lobby->peers.first, *next; peer; peer = next) {
        next = peer->next;
        if (lobby->now >= peer->deadline && !is_awaited(lobby, peer)) {
            time_out(lobby, peer);
        }
    }
}
