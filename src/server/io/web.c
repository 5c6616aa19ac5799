/* TCP: accepting connections, deciding which may become WebSockets, and passing on their events. */
#include "base/memory.h"
#include "base/text.h"
#include "server/io/parts.h"

#include <errno.h>
#include <libwebsockets.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    HANDSHAKE_SECONDS = 10,
    ACCEPTS_A_TURN = 64,
    /* Past an address's limit of WebSockets: for pages, and for being told of that limit. */
    SPARE_SOCKETS = 128,
    SWEEP_MILLISECONDS = 1000,
    PAUSE_MILLISECONDS = 250,
    REPORT_MILLISECONDS = 60 * 1000,
};

/* Goes with a socket from when it is accepted until it is destroyed. */
typedef struct Caller {
    Door *door;
    Origin *origin;
} Caller;

/* What libwebsockets keeps for a socket. Only one of the two is in use at a time. */
typedef struct Session {
    Response response;
    Connection connection;
} Session;

/* Not found through the vhost, which libwebsockets chooses again from the Host header. */
static Door *door_of(struct lws *socket)
{
    return ((Caller *)lws_get_opaque_user_data(socket))->door;
}

static void forget_caller(struct lws *socket)
{
    Caller *caller = lws_get_opaque_user_data(socket);
    if (caller) {
        caller->origin->holders--;
        lws_set_opaque_user_data(socket, NULL);
        free(caller);
    }
}

static bool is_proxy(const Service *service, Ip ip)
{
    for (int i = 0; i < service->options.proxy_count; i++) {
        if (memcmp(&ip, &service->options.proxies[i], sizeof ip) == 0) {
            return true;
        }
    }
    return false;
}

static Ip caller_ip(struct lws *socket)
{
    SocketAddress address = {0};
    getpeername(lws_get_socket_fd(socket), &address.any, &(socklen_t){sizeof address});
    return socket_address_ip(&address);
}

/* These headers are believed from anyone, since they only take a privilege away. */
static bool seems_proxied(const Service *service, struct lws *socket)
{
    return is_proxy(service, caller_ip(socket)) ||
           lws_hdr_total_length(socket, WSI_TOKEN_X_FORWARDED_FOR) > 0 ||
           lws_hdr_total_length(socket, WSI_TOKEN_HTTP_X_REAL_IP) > 0;
}

/* Behind a trusted proxy, the client is the last address that the proxy added. */
static Ip client_ip(const Service *service, struct lws *socket)
{
    Ip ip = caller_ip(socket);
    char list[REQUEST_SIZE];
    if (!is_proxy(service, ip) ||
        lws_hdr_copy(socket, list, sizeof list, WSI_TOKEN_X_FORWARDED_FOR) <= 0) {
        return ip;
    }
    const char *comma = strrchr(list, ',');
    const char *last = comma ? comma + 1 : list;
    Ip forwarded;
    return ip_parse(last + strspn(last, " "), &forwarded) ? forwarded : ip;
}

static bool is_public_origin(const Service *service, const char *origin)
{
    Address site = service->options.public_url;
    char own[ADDRESS_SIZE];
    site.prefix[0] = '\0';
    address_link(&site, "", own);
    return address_is_set(&site) && text_same(origin, own);
}

/* A page from another site must not be able to play through its visitors' browsers. */
static bool origin_is_allowed(Service *service, struct lws *socket)
{
    char origin[REQUEST_SIZE] = "";
    char host[REQUEST_SIZE] = "";
    if (lws_hdr_total_length(socket, WSI_TOKEN_ORIGIN) == 0) {
        return true;
    }
    lws_hdr_copy(socket, origin, sizeof origin, WSI_TOKEN_ORIGIN);
    lws_hdr_copy(socket, host, sizeof host, WSI_TOKEN_HOST);

    const char *scheme_end = strstr(origin, "://");
    bool allowed = scheme_end && text_same(scheme_end + strlen("://"), host);
    allowed |= is_public_origin(service, origin);
    for (int i = 0; i < service->options.origin_count; i++) {
        allowed |= text_same(origin, service->options.origins[i]);
    }
    if (!allowed) {
        service_log(
            service,
            "a WebSocket from another site's page is refused; see --allow-origin and --public-url");
    }
    return allowed;
}

/* The streams of HTTP/2 would be sockets that we never accepted, and that have no caller. */
static int confirm_upgrade(struct lws *socket, const char *protocol)
{
    if (strcasecmp(protocol, "websocket") == 0) {
        return 0;
    }
    lws_return_http_status(socket, HTTP_STATUS_BAD_REQUEST, "Use HTTP/1.1.");
    return -1;
}

static int establish(struct lws *socket, Connection *connection)
{
    Service *service = door_of(socket)->service;
    if (!service->hall) {
        return -1;
    }
    connection->service = service;
    connection->socket = socket;
    connection->peer = hall_connect(service_hall(service), connection, client_ip(service, socket),
                                    seems_proxied(service, socket));
    return 0;
}

static int on_event(struct lws *socket, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size)
{
    Session *session = user;
    switch (reason) {
    case LWS_CALLBACK_HTTP:
        return http_begin_response(door_of(socket), socket, &session->response, in);
    case LWS_CALLBACK_HTTP_WRITEABLE:
        return session ? http_continue_response(door_of(socket), socket, &session->response) : 0;
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return confirm_upgrade(socket, in);
    case LWS_CALLBACK_RAW_ADOPT:
        /* What CONNECT asks for: a socket that would never time out. */
        return -1;
    case LWS_CALLBACK_FILTER_PROTOCOL_CONNECTION:
        return door_of(socket) != &door_of(socket)->service->main_door ||
               !origin_is_allowed(door_of(socket)->service, socket);
    case LWS_CALLBACK_ESTABLISHED:
        return establish(socket, &session->connection);
    case LWS_CALLBACK_RECEIVE:
        if (session->connection.peer) {
            connection_receive(&session->connection, in, size);
        }
        return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return connection_write(&session->connection);
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_CLOSED_HTTP:
    case LWS_CALLBACK_HTTP_DROP_PROTOCOL:
        if (session) {
            http_release(&session->response);
            connection_release(&session->connection);
        }
        return 0;
    case LWS_CALLBACK_WSI_DESTROY:
        forget_caller(socket);
        return 0;
    default:
        return 0;
    }
}

/* Returns NULL if it failed, and then the descriptor has been closed. */
static struct lws *adopt(const Door *door, int descriptor)
{
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return lws_adopt_descriptor_vhost(door->vhost,
                                      LWS_ADOPT_SOCKET | LWS_ADOPT_HTTP | LWS_ADOPT_ALLOW_SSL,
                                      (lws_sock_file_fd_type){.sockfd = descriptor}, NULL, NULL);
}

static void report_shortage(Service *service, int failure)
{
    int64_t now = (int64_t)uv_now(&service->loop);
    if (now >= service->shortage_quiet_until) {
        service_report(service, "new connections cannot be taken: %s",
                       uv_strerror(uv_translate_sys_error(failure)));
        service->shortage_quiet_until = now + REPORT_MILLISECONDS;
    }
}

/* One address must not be able to use up the descriptors with sockets that say nothing. */
static void admit(Door *door, int descriptor, Ip ip)
{
    Service *service = door->service;
    Origin *origin = origins_hold(&service->callers, ip);
    int share = service->options.limits.values[LIMIT_CONNECTIONS] + SPARE_SOCKETS;
    struct lws *socket = NULL;
    if (descriptor > service->last_descriptor) {
        report_shortage(service, EMFILE);
        close(descriptor);
    } else if (origin->holders > share && !is_proxy(service, ip)) {
        close(descriptor);
    } else {
        socket = adopt(door, descriptor);
    }
    if (!socket) {
        origin->holders--;
        return;
    }

    Caller *caller = memory_zeroed(sizeof *caller);
    *caller = (Caller){door, origin};
    lws_set_opaque_user_data(socket, caller);
}

static void on_knock(uv_poll_t *watcher, int status, int events);

static void on_paused(uv_timer_t *pause)
{
    Door *door = pause->data;
    uv_poll_start(&door->watcher, UV_READABLE, on_knock);
}

/* A connection that cannot be accepted stays in the queue, and would wake the loop without end. */
static void pause_door(Door *door)
{
    uv_poll_stop(&door->watcher);
    uv_timer_start(&door->pause, on_paused, PAUSE_MILLISECONDS, 0);
}

/* We accept for libwebsockets, which lets one socket serve IPv4 and IPv6, and lets us shed
 * connections while the database still has descriptors to use. */
static void on_knock(uv_poll_t *watcher, int status, int events)
{
    (void)events;
    Door *door = watcher->data;
    if (status < 0) {
        /* libuv has stopped the watcher. */
        pause_door(door);
        return;
    }

    Service *service = door->service;
    int64_t now = (int64_t)uv_now(&service->loop);
    if (now - service->callers_swept_at >= SWEEP_MILLISECONDS) {
        origins_sweep(&service->callers, now);
        service->callers_swept_at = now;
    }

    for (int turn = 0; turn < ACCEPTS_A_TURN; turn++) {
        SocketAddress from = {0};
        int descriptor = accept4(door->socket, &from.any, &(socklen_t){sizeof from},
                                 SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (descriptor < 0 &&
            (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM)) {
            report_shortage(service, errno);
            pause_door(door);
        }
        if (descriptor < 0) {
            return;
        }
        admit(door, descriptor, socket_address_ip(&from));
    }
}

static bool make_vhost(Service *service, Door *door, const char *name, bool secure)
{
    static const struct lws_protocols PROTOCOLS[] = {
        {"bankshot", on_event, sizeof(Session), .rx_buffer_size = 1024, .tx_packet_size = 16384},
        {0}};
    door->service = service;
    door->vhost = lws_create_vhost(
        service->web, &(struct lws_context_creation_info){
                          .port = CONTEXT_PORT_NO_LISTEN_SERVER,
                          .vhost_name = name,
                          .protocols = PROTOCOLS,
                          .alpn = "http/1.1",
                          .options = secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0,
                          .ssl_cert_filepath = secure ? service->options.certificate : NULL,
                          .ssl_private_key_filepath = secure ? service->options.key : NULL,
                      });
    return door->vhost != NULL;
}

static void open_door(Service *service, Door *door)
{
    if (door->socket >= 0) {
        uv_poll_init(&service->loop, &door->watcher, door->socket);
        uv_timer_init(&service->loop, &door->pause);
        door->watcher.data = door;
        door->pause.data = door;
        uv_poll_start(&door->watcher, UV_READABLE, on_knock);
    }
}

bool web_open(Service *service, Error *error)
{
    bool secure = service->options.certificate != NULL;
    lws_set_log_level(0, NULL);
    service->web = lws_create_context(&(struct lws_context_creation_info){
        .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS |
                   LWS_SERVER_OPTION_UV_NO_SIGSEGV_SIGFPE_SPIN |
                   (secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0),
        .foreign_loops = (void *[]){&service->loop},
        .pcontext = &service->web,
        .timeout_secs = HANDSHAKE_SECONDS,
        .gid = -1,
        .uid = -1,
    });
    if (!service->web) {
        return error_set(error,
                         "cannot start libwebsockets on libuv; install libwebsockets-evlib-uv");
    }
    if (!make_vhost(service, &service->main_door, "default", secure) ||
        !make_vhost(service, &service->metrics_door, "metrics", false)) {
        return error_set(
            error, "cannot use the certificate and key; both must be PEM, and belong together");
    }

    open_door(service, &service->main_door);
    open_door(service, &service->metrics_door);
    return true;
}

/* On a loop that is not its own, libwebsockets goes in two steps, with the loop run between them.
 */
void web_close(Service *service)
{
    if (service->web) {
        lws_context_destroy(service->web);
    }
}
