/* Binding the ports, and finding the addresses that lead to them. */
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

Ip socket_address_ip(const SocketAddress *address)
{
    Ip ip = {{[10] = 0xff, [11] = 0xff}};
    if (address->any.sa_family == AF_INET) {
        memcpy(ip.bytes + IP_SIZE - sizeof(struct in_addr), &address->v4.sin_addr,
               sizeof(struct in_addr));
    } else {
        memcpy(ip.bytes, &address->v6.sin6_addr, IP_SIZE);
    }
    return ip;
}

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

    socklen_t size = address.any.sa_family == AF_INET ? sizeof address.v4 : sizeof address.v6;
    if (bind(descriptor, &address.any, size) != 0 ||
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

static SocketAddress local_address(int descriptor)
{
    SocketAddress address = {0};
    getsockname(descriptor, &address.any, &(socklen_t){sizeof address});
    return address;
}

int socket_port(int descriptor)
{
    SocketAddress address = local_address(descriptor);
    return ntohs(address.any.sa_family == AF_INET ? address.v4.sin_port : address.v6.sin6_port);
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

bool sockets_open(Service *service, Error *error)
{
    const ServiceOptions *options = &service->options;
    service->main_door.socket = -1;
    service->metrics_door.socket = -1;
    service->datagram_socket = -1;
    service->responding = -1;

    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    rlim_t wanted = (rlim_t)int_max(DESCRIPTORS, 2 * options->limits.values[LIMIT_CLIENTS]);
    limit.rlim_cur = limit.rlim_max < wanted ? limit.rlim_max : wanted;
    setrlimit(RLIMIT_NOFILE, &limit);
    service->last_descriptor = (int)limit.rlim_cur - SPARE_DESCRIPTORS;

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

/* 0 for the addresses that are worth sharing most, and -1 for those that are no use. */
static int interface_rank(const uv_interface_address_t *interface, sa_family_t bound_family)
{
    const struct sockaddr_in6 *v6 = &interface->address.address6;
    if (v6->sin6_family == AF_INET) {
        return interface->is_internal ? -1 : 0;
    }
    return bound_family == AF_INET6 && !interface->is_internal &&
                   !IN6_IS_ADDR_LINKLOCAL(&v6->sin6_addr)
               ? 1
               : -1;
}

int sockets_addresses(const Service *service, Address addresses[MAX_OWN_ADDRESSES])
{
    SocketAddress bound = local_address(service->main_door.socket);
    Address address = {service->options.certificate != NULL,
                       .port = socket_port(service->main_door.socket)};
    ip_format(socket_address_ip(&bound), address.host);
    if (strcmp(address.host, "::") != 0 && strcmp(address.host, "0.0.0.0") != 0) {
        addresses[0] = address;
        return 1;
    }

    uv_interface_address_t *interfaces = NULL;
    int interface_count = 0;
    int count = 0;
    uv_interface_addresses(&interfaces, &interface_count);
    for (int i = 0; i < 2 * interface_count && count < MAX_OWN_ADDRESSES - 1; i++) {
        const uv_interface_address_t *interface = &interfaces[i % interface_count];
        if (interface_rank(interface, bound.any.sa_family) == i / interface_count) {
            ip_format(socket_address_ip(&(SocketAddress){.v6 = interface->address.address6}),
                      address.host);
            addresses[count++] = address;
        }
    }
    uv_free_interface_addresses(interfaces, interface_count);

    snprintf(address.host, sizeof address.host, "127.0.0.1");
    addresses[count++] = address;
    return count;
}
