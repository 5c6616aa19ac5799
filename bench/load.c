/* What a real server spends on 1,000 real clients, which play tanks at random in rooms of four. */
#include "base/memory.h"
#include "platform/posix/clock.h"
#include "platform/sockets/link.h"
#include "served.h"
#include "support/crowd.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    PLAYERS = 1000,
    ROOM_SIZE = 4,
    /* The clients' frames are spread out, since packets that come together cost the server less. */
    SLICES = 16,
    ARRIVALS_A_FRAME = 5,
    ARRIVAL_PATIENCE = 30 * 1000,
    WARM_UP = 4 * 1000,
    MEASURED_SECONDS = 20,
    PARTING = 500,
    IDLE = 2 * 1000,

    BARE_SIZE = 20,
    BARE_BATCH = 100,
    BARE_BATCHES_A_SECOND = 10,
};

typedef struct Client {
    Visitor visitor;
    Wire link;
    int64_t framed_at; /* in nanoseconds */
    bool asked;        /* for its room */
} Client;

typedef struct Load {
    Served server;
    Dialer *dialer;
    WireType forgetful; /* a link that keeps no tokens on disk */
    int64_t slices;
    int64_t slice_at;
    int count;
    Client clients[PLAYERS];

    int bare_sender;
    int bare_receiver;
    int64_t bare_sends;
    int64_t bare_nanoseconds;
} Load;

static bool load_no_token(void *self, const char *name, Token *token)
{
    (void)self;
    (void)name;
    (void)token;
    return false;
}

static bool drop_token(void *self, const char *name, const Token *token, Error *error)
{
    (void)self;
    (void)name;
    (void)token;
    (void)error;
    return true;
}

static void add_client(Load *load)
{
    Address address = {.host = "127.0.0.1", .port = load->server.port};
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "Player %d", load->count);

    Wire link = link_create(load->dialer, true);
    load->forgetful = *link.type;
    load->forgetful.load_token = load_no_token;
    load->forgetful.save_token = drop_token;
    Wire wire = {&load->forgetful, link.self};

    Visitor visitor = {wire, remote_create(wire, &address, name, clock_milliseconds()),
                       .before_tick = press_at_random,
                       .random = random_stream(1, (uint64_t)load->count)};
    load->clients[load->count++] = (Client){visitor, link, clock_nanoseconds()};
}

static void run_client(Client *client, int room)
{
    int64_t now = clock_nanoseconds();
    float ticks =
        (float)(now - client->framed_at) * TICKS_PER_SECOND / (float)NANOSECONDS_PER_SECOND;
    client->framed_at = now;
    visitor_frame(&client->visitor, now / NANOSECONDS_PER_MILLISECOND, ticks);

    if (client->visitor.remote->status == REMOTE_ONLINE && !client->asked) {
        Request request = {
            REQUEST_JOIN,
            .join = {.seats = 1, .create = true, .settings = tanks_room(ROOM_SIZE, 100, "")}};
        snprintf(request.join.code, CODE_SIZE, "LOAD%d", room);
        remote_send(client->visitor.remote, &request);
        client->asked = true;
    }
}

static void run_frame(Load *load)
{
    for (int slice = 0; slice < SLICES; slice++) {
        int64_t wait = load->slice_at - clock_nanoseconds();
        if (wait > 0) {
            nanosleep(&(struct timespec){.tv_nsec = wait}, NULL);
        } else if (wait < -NANOSECONDS_PER_SECOND / FRAMES_PER_SECOND) {
            load->slice_at -= wait;
        }
        load->slice_at += NANOSECONDS_PER_SECOND / FRAMES_PER_SECOND / SLICES;
        load->slices++;

        /* Once logged in, the clients have little to say by WebSocket. */
        if (slice % 4 == 0) {
            dialer_pump(load->dialer);
        }
        for (int i = slice; i < load->count; i += SLICES) {
            run_client(&load->clients[i], i / ROOM_SIZE);
        }
    }
}

static void run_until(Load *load, int64_t end)
{
    while (clock_milliseconds() < end) {
        run_frame(load);
    }
}

static bool fill_server(Load *load, Error *error)
{
    int64_t deadline = clock_milliseconds() + ARRIVAL_PATIENCE;
    for (int playing = 0; playing < PLAYERS;) {
        for (int i = 0; i < ARRIVALS_A_FRAME && load->count < PLAYERS; i++) {
            add_client(load);
        }
        run_frame(load);

        playing = 0;
        for (int i = 0; i < load->count; i++) {
            const Remote *remote = load->clients[i].visitor.remote;
            if (remote->status == REMOTE_ENDED || remote->refused) {
                *error = remote->refused ? remote->refusal.error : remote->ending.error;
                return error_wrap(error, "player %d", i);
            }
            playing += remote->streaming;
        }
        if (clock_milliseconds() > deadline) {
            return error_set(error, "only %d players got into a match", playing);
        }
    }
    return true;
}

static void empty_server(Load *load)
{
    for (int i = 0; i < load->count; i++) {
        remote_send(load->clients[i].visitor.remote, &(Request){.kind = REQUEST_LEAVE});
    }
    run_until(load, clock_milliseconds() + PARTING);

    for (int i = 0; i < load->count; i++) {
        visitor_quit(&load->clients[i].visitor);
        link_destroy(load->clients[i].link);
    }
    dialer_destroy(load->dialer);
}

static int64_t thread_nanoseconds(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (int64_t)used.tv_sec * NANOSECONDS_PER_SECOND + used.tv_nsec;
}

/* The yardstick. Only the sending is timed; the receiver is emptied so that none is dropped. */
static void time_bare_sends(Load *load)
{
    uint8_t bytes[BARE_SIZE] = {0};
    int64_t start = thread_nanoseconds();
    for (int i = 0; i < BARE_BATCH; i++) {
        load->bare_sends += send(load->bare_sender, bytes, sizeof bytes, 0) == BARE_SIZE;
    }
    load->bare_nanoseconds += thread_nanoseconds() - start;

    for (int i = 0; i < BARE_BATCH; i++) {
        recv(load->bare_receiver, bytes, sizeof bytes, MSG_DONTWAIT);
    }
}

static void report_clients(const Load *load, double frames_a_second)
{
    int desyncs = 0;
    int snapshots = 0;
    int fast = 0;
    for (int i = 0; i < PLAYERS; i++) {
        const Remote *remote = load->clients[i].visitor.remote;
        desyncs += remote->desyncs;
        snapshots += remote->snapshots;
        fast += remote->lane == LANE_FAST;
    }
    printf("  clients: %d on UDP, %.0f frames a second, %d snapshots, %d desyncs\n", fast,
           frames_a_second, snapshots, desyncs);
}

static bool measure_play(Load *load, const Metrics *empty, Error *error)
{
    Metrics first;
    Metrics last;
    run_until(load, clock_milliseconds() + WARM_UP);
    if (!served_metrics(&load->server, &first, error)) {
        return false;
    }

    int64_t start = clock_milliseconds();
    int64_t slices = load->slices;
    for (int batch = 1; batch <= MEASURED_SECONDS * BARE_BATCHES_A_SECOND; batch++) {
        run_until(load, start + batch * 1000 / BARE_BATCHES_A_SECOND);
        time_bare_sends(load);
    }
    if (!served_metrics(&load->server, &last, error)) {
        return false;
    }

    double seconds = (double)(clock_milliseconds() - start) / 1000;
    double player_seconds = seconds * PLAYERS;
    double cpu = (last.cpu_seconds - first.cpu_seconds) * 1e6 / player_seconds;
    double bare = (double)load->bare_nanoseconds / 1000 / (double)load->bare_sends;
    double packets =
        last.datagrams - first.datagrams + last.websocket_messages - first.websocket_messages;
    printf("  %.0f players in %.0f matches for %.1f s: %.0f ticks, %.0f of them late\n",
           last.players, last.matches, seconds, last.ticks - first.ticks,
           last.late_ticks - first.late_ticks);
    report_clients(load, (double)(load->slices - slices) / SLICES / seconds);
    printf("  to a client: %.1f packets and %.0f payload bytes a second (target 1240)\n",
           packets / player_seconds, (last.bytes - first.bytes) / player_seconds);
    printf("  CPU: %.0f us a player-second, or %.1f bare UDP sends of %.2f us (target 72)\n", cpu,
           cpu / bare, bare);
    printf("  memory: %.1f KiB a player (target 64), on top of %.1f MiB\n",
           (last.resident_bytes - empty->resident_bytes) / 1024 / PLAYERS,
           empty->resident_bytes / 1024 / 1024);
    return true;
}

static bool measure_idle(const Served *server, Error *error)
{
    /* A client whose goodbye was lost keeps its seat, and so its match, for a while. */
    Metrics first = {.players = PLAYERS};
    Metrics last;
    for (int second = 0; first.players > 0 && second < 2 * SEAT_KEPT_SECONDS; second++) {
        poll(NULL, 0, 1000);
        if (!served_metrics(server, &first, error)) {
            return false;
        }
    }

    poll(NULL, 0, IDLE);
    if (!served_metrics(server, &last, error)) {
        return false;
    }
    printf("  idle for %d s, with %.0f players left: %.0f ticks, %.1f ms of CPU\n", IDLE / 1000,
           last.players, last.ticks - first.ticks, (last.cpu_seconds - first.cpu_seconds) * 1000);
    return true;
}

static bool measure(Load *load, Error *error)
{
    int port = 0;
    load->bare_receiver = loopback_bind(SOCK_DGRAM, &port);
    load->bare_sender = loopback_connect(SOCK_DGRAM, port);
    if (load->bare_receiver < 0 || load->bare_sender < 0) {
        return error_set(error, "cannot open UDP sockets on loopback");
    }

    Metrics empty;
    load->dialer = dialer_create(PLAYERS);
    bool measured = served_metrics(&load->server, &empty, error) && fill_server(load, error) &&
                    measure_play(load, &empty, error);
    empty_server(load);
    close(load->bare_sender);
    close(load->bare_receiver);
    return measured && measure_idle(&load->server, error);
}

/* Each client has two sockets. */
static void allow_many_files(void)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

int main(int argc, char *argv[])
{
    if (argc != 3) {
        fprintf(stderr, "Usage: bench_load BANKSHOT EMPTY_FOLDER\n");
        return 2;
    }

    allow_many_files();
    Load *load = memory_zeroed(sizeof *load);
    Error error;
    bool measured = served_start(&load->server, argv[1], argv[2], &error);
    if (measured) {
        measured = measure(load, &error);
        served_stop(&load->server);
    }
    if (!measured) {
        fprintf(stderr, "bench_load: %s\n", error.text);
    }
    free(load);
    return measured ? 0 : 1;
}
