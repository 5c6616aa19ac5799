#include "platform/sockets/socket_wire.h"

#include "base/memory.h"
#include "net/connect_failure.h"
#include "platform/sockets/key_files.h"
#include "platform/sockets/resolver.h"
#include "platform/sockets/udp_lane.h"
#include "seal/login_wire.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct SocketWire {
    WebSocketContext *websockets;
    bool use_udp;
    Address address;
    HostLookup *lookup; /* while the name is being looked up */
    HostAddresses resolved;
    int tried; /* of its addresses */
    bool connected;
    Error refusal; /* from an address that answered, which says more than one that did not */
    WebSocket *socket;
    UdpLane lane;
    /* While the name of the host that takes datagrams is being looked up. */
    HostLookup *lane_lookup;
    int lane_port;
    LaneKeys lane_keys;
} SocketWire;

static void close_wire(void *self)
{
    SocketWire *wire = self;
    host_lookup_release(wire->lookup);
    host_lookup_release(wire->lane_lookup);
    if (wire->socket) {
        websocket_release(wire->socket);
    }
    udp_lane_close(&wire->lane);
    *wire = (SocketWire){wire->websockets, wire->use_udp, .address = wire->address};
}

static void open_wire(void *self, const Destination *destination, const Credentials *credentials)
{
    (void)credentials;
    SocketWire *wire = self;
    close_wire(wire);
    wire->address = *destination_address(destination);
    wire->lookup = host_lookup_start(wire->address.host);
}

/* A name may have several addresses, and the server may listen on only one. `error` comes with the
 * latest failure. */
static WireState try_next_address(SocketWire *wire, Error *error)
{
    if (wire->socket && websocket_was_answered(wire->socket)) {
        wire->refusal = *error;
    }
    if (wire->tried == wire->resolved.count) {
        *error = wire->refusal.text[0] != '\0' ? wire->refusal : *error;
        return WIRE_CLOSED;
    }

    if (wire->socket) {
        websocket_release(wire->socket);
    }
    wire->socket =
        websocket_open(wire->websockets, &wire->address, wire->resolved.addresses[wire->tried++]);
    return WIRE_OPENING;
}

/* Of several addresses, it takes the one that the WebSocket got through to, or else the first. */
static void open_lane_once_found(SocketWire *wire)
{
    HostAddresses found;
    if (!wire->lane_lookup || !host_lookup_poll(wire->lane_lookup, &found)) {
        return;
    }
    host_lookup_release(wire->lane_lookup);
    wire->lane_lookup = NULL;

    int chosen = 0;
    for (int i = 0; i < found.count; i++) {
        bool reached = strcmp(found.addresses[i], wire->resolved.addresses[wire->tried - 1]) == 0;
        chosen = reached ? i : chosen;
    }
    if (found.count > 0) {
        udp_lane_open(&wire->lane, found.addresses[chosen], wire->lane_port, &wire->lane_keys);
    }
}

static WireState poll_wire(void *self, Deliver *deliver, void *context, Error *error)
{
    SocketWire *wire = self;
    if (wire->lookup && !host_lookup_poll(wire->lookup, &wire->resolved)) {
        *error = connect_failure(E_("looking up its name takes too long"),
                                 E_("check this machine's network"));
        return WIRE_OPENING;
    }
    host_lookup_release(wire->lookup);
    wire->lookup = NULL;

    WireState state = WIRE_CLOSED;
    if (wire->socket) {
        state = websocket_poll(wire->socket, deliver, context, error);
        open_lane_once_found(wire);
        udp_lane_poll(&wire->lane, deliver, context);
        wire->connected |= state == WIRE_OPEN;
    } else {
        *error = wire->resolved.error;
    }

    bool has_next = wire->socket && wire->tried < wire->resolved.count;
    bool failed = state == WIRE_CLOSED || (has_next && websocket_is_overdue(wire->socket));
    return failed && !wire->connected ? try_next_address(wire, error) : state;
}

static void send_message(void *self, const Buffer *message, Lane lane)
{
    SocketWire *wire = self;
    if (lane == LANE_FAST) {
        udp_lane_send(&wire->lane, message);
    } else if (wire->socket) {
        websocket_send(wire->socket, message);
    }
}

static void open_fast_lane(void *self, const Welcome *welcome)
{
    SocketWire *wire = self;
    assert(wire->tried > 0);
    const char *named = welcome->udp_address;
    bool same_host = named[0] == '\0' || named[0] == ':';
    char text[2 * ADDRESS_SIZE];
    snprintf(text, sizeof text, "%s%s", same_host ? "localhost" : "", named);

    Address target;
    Error ignored;
    if (!wire->use_udp || wire->lane_lookup || !address_parse(text, &target, &ignored)) {
        return;
    }
    wire->lane_port = named[0] != '\0' ? target.port : wire->address.port;
    wire->lane_keys = welcome->keys;
    if (same_host) {
        udp_lane_open(&wire->lane, wire->resolved.addresses[wire->tried - 1], wire->lane_port,
                      &wire->lane_keys);
    } else {
        wire->lane_lookup = host_lookup_start(target.host);
    }
}

static Lane best_lane(void *self)
{
    return ((SocketWire *)self)->lane.up ? LANE_FAST : LANE_RELIABLE;
}

static const WireType SOCKET_WIRE = {open_wire,    close_wire,     poll_wire,
                                     send_message, open_fast_lane, best_lane};

Wire socket_wire_with_keyring(WebSocketContext *websockets, bool use_udp, Keyring keyring)
{
    assert(websockets);
    SocketWire *wire = memory_zeroed(sizeof *wire);
    wire->websockets = websockets;
    wire->use_udp = use_udp;
    return login_wire_create((Wire){&SOCKET_WIRE, wire}, keyring);
}

Wire socket_wire_create(WebSocketContext *websockets, bool use_udp)
{
    return socket_wire_with_keyring(websockets, use_udp, key_files());
}

void socket_wire_destroy(Wire wire)
{
    void *plain = login_wire_plain(wire).self;
    login_wire_destroy(wire);
    free(plain);
}
