#include "platform/web/socket.h"

#include "net/connect_failure.h"
#include "platform/web/keyring.h"
#include "platform/web/page.h"
#include "seal/login_wire.h"

#include <stdio.h>
#include <string.h>

static void open_socket(void *self, const Destination *destination, const Credentials *credentials)
{
    (void)self;
    bool is_guest = credentials->name[0] == '\0' && credentials->code[0] == '\0';
    page_remember_login(is_guest, credentials->password);

    const Address *address = destination_address(destination);
    char link[ADDRESS_SIZE];
    char url[ADDRESS_SIZE + 1];
    address_link(address, address->code, link);
    snprintf(url, sizeof url, "ws%s%s", link + strlen("http"), address->code[0] != '\0' ? "" : "/");
    page_open_socket(url);
}

static void close_socket(void *self)
{
    (void)self;
    page_close_socket();
}

/* Failure, of page/socket.js. */
typedef enum SocketFailure {
    SOCKET_NOT_ACCEPTED,
    SOCKET_CLOSED,
    SOCKET_OTHER_ORIGIN,
    SOCKET_ONLY_PAGES,
    SOCKET_INSECURE,
    SOCKET_BAD_ADDRESS,
    SOCKET_NO_NETWORK,
} SocketFailure;

static Error explain_other_origin(void)
{
    char origin[ADDRESS_SIZE];
    Error failure;
    page_socket_origin(origin, sizeof origin);
    error_say(&failure, "it is down, or it was not started with --allow-origin {origin}",
              ARG("origin", origin));
    connect_failure_advise(&failure, E_("try again later, or tell its host"));
    return failure;
}

static Error explain_failure(void)
{
    int status = page_socket_http_status();
    if (status != 0) {
        return connect_failure_from_status(status);
    }

    switch ((SocketFailure)page_socket_failure()) {
    case SOCKET_NOT_ACCEPTED:
        break;
    case SOCKET_CLOSED:
        return FAILURE_CLOSED;
    case SOCKET_OTHER_ORIGIN:
        return explain_other_origin();
    case SOCKET_ONLY_PAGES:
        return connect_failure(E_("the server sends pages but refuses the WebSocket"),
                               E_("try again, or have its host check the proxy and --public-url"));
    case SOCKET_INSECURE:
        return connect_failure(E_("an https page can only join an https server"),
                               E_("open the server's own link instead"));
    case SOCKET_NO_NETWORK:
        return connect_failure(E_("this device has no network"),
                               E_("connect it to one, or play offline"));
    case SOCKET_BAD_ADDRESS:
        return connect_failure(E_("the browser does not take that address"), NULL);
    }
    return FAILURE_NOT_ACCEPTED;
}

static WireState poll_socket(void *self, Deliver *deliver, void *context, Error *error)
{
    Buffer *message = &((Socket *)self)->message;
    for (message->size = 0; page_receive(message); message->size = 0) {
        deliver(context, message->data, message->size, LANE_RELIABLE);
    }

    WireState state = (WireState)page_socket_state();
    if (state == WIRE_CLOSED) {
        *error = explain_failure();
    }
    return state;
}

static void send_message(void *self, const Buffer *message, Lane lane)
{
    (void)self;
    (void)lane;
    page_send(message->data, message->size);
}

static void open_fast_lane(void *self, const Welcome *welcome)
{
    (void)self;
    (void)welcome;
}

static Lane best_lane(void *self)
{
    (void)self;
    return LANE_RELIABLE;
}

static const WireType SOCKET = {open_socket,  close_socket,   poll_socket,
                                send_message, open_fast_lane, best_lane};

Wire socket_wire(Socket *socket)
{
    return login_wire_create((Wire){&SOCKET, socket}, browser_keyring());
}
