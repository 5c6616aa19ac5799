/* Binds the ports. */
#include "server/io/parts.h"

#include <errno.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    /* libwebsockets makes tables of this size, and slows down if it is told of a smaller limit. */
    DESCRIPTORS = 16384,
    /* Kept back for the database and the log. */
    SPARE_DESCRIPTORS = 32,
    RECEIVE_BUFFER = 4 * 1024 * 1024,
    /* A port that is free for TCP may still be taken for UDP. */
    ANY_PORT_TRIES = 10,
};

/* Returns -1 and leaves errno set on failure. */
static int bind_to(const char *host, int port, int type)
{
    SocketAddress address;
    if (uv_ip4_addr(host, port, &address.v4) != 0 && uv_ip6_addr(host, port, &address.v6) != 0) {
        errno = EADDRNOTAVAIL;
        return -1;
    }

    int descriptor = socket(address.any.sa_family, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0) {
        return -1;
    }
    setsockopt(descriptor, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    if (type == SOCK_STREAM) {
        setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    } else {
        setsockopt(descriptor, SOL_SOCKET, SO_RCVBUF, &(int){RECEIVE_BUFFER}, sizeof(int));
    }

    if (bind(descriptor, &address.any, socket_address_size(&address)) != 0 ||
        (type == SOCK_STREAM && listen(descriptor, SOMAXCONN) != 0)) {
        int failure = errno;
        close(descriptor);
        errno = failure;
        return -1;
    }
    return descriptor;
}

static int open_socket(const char *host, int port, int type, Error *error)
{
    int descriptor = bind_to(host ? host : "::", port, type);
    if (descriptor < 0 && !host && (errno == EAFNOSUPPORT || errno == EADDRNOTAVAIL)) {
        descriptor = bind_to("0.0.0.0", port, type);
    }
    if (descriptor < 0) {
        error_set(error, "cannot listen on %s port %d%s%.60s: %s",
                  type == SOCK_STREAM ? "TCP" : "UDP", port, host ? " of " : "", host ? host : "",
                  errno == EADDRINUSE ? "the port is in use" : strerror(errno));
    }
    return descriptor;
}

static bool open_pair(Service *service, Error *error)
{
    const ServiceOptions *options = &service->options;
    service->main_door.socket = open_socket(options->bind, options->port, SOCK_STREAM, error);
    if (service->main_door.socket >= 0) {
        service->datagram_socket =
            open_socket(options->bind, socket_port(service->main_door.socket), SOCK_DGRAM, error);
    }
    if (service->datagram_socket < 0) {
        sockets_close(service);
    }
    return service->datagram_socket >= 0;
}

/* Returns how many the process may have. */
static int claim_descriptors(int clients)
{
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    rlim_t wanted = (rlim_t)int_max(DESCRIPTORS, 2 * clients);
    limit.rlim_cur = limit.rlim_max < wanted ? limit.rlim_max : wanted;
    setrlimit(RLIMIT_NOFILE, &limit);
    return (int)limit.rlim_cur;
}

bool sockets_open(Service *service, Error *error)
{
    const ServiceOptions *options = &service->options;
    service->main_door.socket = -1;
    service->metrics_door.socket = -1;
    service->datagram_socket = -1;
    service->responding = -1;
    service->last_descriptor =
        claim_descriptors(options->limits.values[LIMIT_CLIENTS]) - SPARE_DESCRIPTORS;

    bool opened = false;
    for (int tries = options->port == 0 ? ANY_PORT_TRIES : 1; !opened && tries > 0; tries--) {
        opened = open_pair(service, error);
    }
    if (opened && options->metrics_bind) {
        service->metrics_door.socket =
            open_socket(options->metrics_bind, options->metrics_port, SOCK_STREAM, error);
        return service->metrics_door.socket >= 0;
    }
    return opened;
}

void sockets_close(Service *service)
{
    int *descriptors[] = {&service->main_door.socket, &service->metrics_door.socket,
                          &service->datagram_socket, &service->responding};
    for (int i = 0; i < COUNT_OF(descriptors); i++) {
        if (*descriptors[i] >= 0) {
            close(*descriptors[i]);
            *descriptors[i] = -1;
        }
    }
}
