/* Accepts TCP connections, and hands those that it can afford to libwebsockets. */
#include "base/memory.h"
#include "server/io/parts.h"

#include <errno.h>
#include <libwebsockets.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    ACCEPTS_A_TURN = 64,
    /* Past an address's limit of WebSockets: for pages, and for being told of that limit. */
    SPARE_SOCKETS = 128,
    SWEEP_INTERVAL = SECOND,
    PAUSE = 250,
    REPORT_INTERVAL = MINUTE,
};

/* Goes with a socket from when it is accepted until it is destroyed. */
typedef struct Caller {
    Door *door;
    Origin *origin;
} Caller;

/* Not found through the vhost, which libwebsockets chooses again from the Host header. */
Door *door_of(struct lws *socket)
{
    return ((Caller *)lws_get_opaque_user_data(socket))->door;
}

void door_forget(struct lws *socket)
{
    Caller *caller = lws_get_opaque_user_data(socket);
    if (caller) {
        caller->origin->holders--;
        lws_set_opaque_user_data(socket, NULL);
        free(caller);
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
        service->shortage_quiet_until = now + REPORT_INTERVAL;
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
    } else if (origin->holders > share && !trust_is_proxy(service, ip)) {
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
    uv_timer_start(&door->pause, on_paused, PAUSE, 0);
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
    if (now - service->callers_swept_at >= SWEEP_INTERVAL) {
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

bool door_open(Door *door, Error *error)
{
    if (door->socket < 0) {
        return true;
    }

    uv_timer_init(&door->service->loop, &door->pause);
    door->pause.data = door;
    door->watcher.data = door;
    return service_watch(door->service, &door->watcher, door->socket, on_knock, error);
}
