/* Connections coming and going, and the ways of answering one. */
#include "server/peer.h"

#include "base/memory.h"
#include "server/reach.h"
#include "server/room.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void hall_compose(Hall *hall, Reply *reply)
{
    hall->scratch.size = 0;
    reply_write(reply, &hall->scratch);
}

void peer_send_scratch(Hall *hall, const Peer *peer, Lane lane)
{
    if (peer->link) {
        hall->host.send(peer->link, &hall->scratch, lane);
    }
}

void peer_send(Hall *hall, const Peer *peer, Reply *reply)
{
    hall_compose(hall, reply);
    peer_send_scratch(hall, peer, LANE_RELIABLE);
}

void peer_refuse(Hall *hall, const Peer *peer, Reason reason, const char *format, ...)
{
    Reply reply = {REPLY_REFUSED, .refusal.reason = reason};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reply.refusal.error.text, sizeof reply.refusal.error.text, format, arguments);
    va_end(arguments);
    peer_send(hall, peer, &reply);
}

static void unlink_connection(Hall *hall, Peer *peer)
{
    if (peer->link) {
        peer->link = NULL;
        peer->origin->connections--;
        hall->figures.clients--;
    }
}

void peer_dismiss(Hall *hall, Peer *peer, Reason reason, const char *format, ...)
{
    Reply reply = {REPLY_GOODBYE, .refusal.reason = reason};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reply.refusal.error.text, sizeof reply.refusal.error.text, format, arguments);
    va_end(arguments);

    hall_log(hall, "client %d is gone: %s", peer->id, reply.refusal.error.text);
    peer_send(hall, peer, &reply);
    if (peer->link) {
        hall->host.hang_up(peer->link);
    }
    unlink_connection(hall, peer);
    if (peer->room) {
        room_remove(hall, peer);
    }

    *peer->place = peer->next;
    if (peer->next) {
        peer->next->place = peer->place;
    }
    peer->origin->holders--;
    free(peer);
}

Peer *hall_connect(Hall *hall, void *link, Ip ip, bool proxied)
{
    Peer *peer = memory_zeroed(sizeof *peer);
    hall->last_peer_id = hall->last_peer_id % (INT32_MAX - 1) + 1;
    *peer = (Peer){link, .next = hall->peers, .place = &hall->peers, .id = hall->last_peer_id,
                   .origin = origins_hold(&hall->origins, ip)};
    peer->on_this_machine = !proxied && ip_reach(ip) == REACH_MACHINE;
    peer->deadline = hall->now + LOGIN_PATIENCE;
    if (peer->next) {
        peer->next->place = &peer->next;
    }
    hall->peers = peer;
    hall_wake(hall, peer->deadline);

    char address[IP_TEXT_SIZE];
    ip_format(ip, address);
    hall_log(hall, "client %d connects from %s", peer->id, address);

    peer->origin->connections++;
    hall->figures.clients++;
    if (peer->origin->connections > hall_limit(hall, LIMIT_CONNECTIONS)) {
        peer_dismiss(hall, peer, REASON_LIMIT, "this server allows %d connections from one address",
                     hall_limit(hall, LIMIT_CONNECTIONS));
        return NULL;
    }
    if (hall->figures.clients > hall_limit(hall, LIMIT_CLIENTS)) {
        peer_dismiss(hall, peer, REASON_LIMIT, "the server is full; try again later");
        return NULL;
    }
    return peer;
}

void hall_disconnect(Hall *hall, Peer *peer, const char *why)
{
    unlink_connection(hall, peer);
    if (!peer->room || room_seats_of(peer->room, peer) == 0) {
        peer_dismiss(hall, peer, REASON_OTHER, "%s", why);
        return;
    }

    hall_log(hall, "client %d has dropped, and keeps its seat for now: %s", peer->id, why);
    peer->status = PEER_DROPPED;
    peer->deadline = hall->now + (int64_t)SEAT_KEPT_SECONDS * SECOND;
    room_note_change(hall, peer->room);
}

void hall_expel(Hall *hall, Peer *peer, const char *offence)
{
    hall->figures.expelled++;
    peer_dismiss(hall, peer, REASON_MISBEHAVED, "the client %s", offence);
}
