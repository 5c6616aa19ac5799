/* Which link a member is given to pass on. One is made only on a login or a join, so the limits on
 * those also bound the work of encoding. */
#include "server/qr.h"
#include "server/reach.h"
#include "server/room.h"

/* Anyone can say that it came by loopback, so the connection must bear that out. Another port
 * means a tunnel, whose far end may be anywhere. */
static bool may_learn_lan(const Hall *hall, const Peer *peer)
{
    const Address *lan = &hall->addresses.lan;
    return peer->on_this_machine && address_is_set(lan) && peer->came_by.port == lan->port;
}

static const Address *address_to_share(const Hall *hall, const Peer *peer)
{
    if (address_is_set(&hall->addresses.public_url)) {
        return &hall->addresses.public_url;
    }
    if (address_reach(&peer->came_by) == REACH_MACHINE && may_learn_lan(hall, peer)) {
        return &hall->addresses.lan;
    }
    return &peer->came_by;
}

void invite_send(Hall *hall, const Peer *peer)
{
    if (!address_is_set(&peer->came_by)) {
        return;
    }

    const Address *address = address_to_share(hall, peer);
    Reply reply = {REPLY_INVITATION, .invitation.reach = address_reach(address)};
    address_link(address, peer->room->code, reply.invitation.link);
    reply.invitation.qr = qr_encode(reply.invitation.link);
    peer_send(hall, peer, &reply);
}
