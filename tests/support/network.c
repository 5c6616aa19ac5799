#include "support/network.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "net/connect_failure.h"
#include "seal/login_wire.h"
#include "server/lobby/handshake.h"
#include "server/lobby/login.h"
#include "server/lobby/saves.h"
#include "server/lobby/store_link.h"
#include "server/store/store.h"
#include "support/check.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_MILLISECOND = 1000 * 1000,
    STALL = 1000,
};

typedef enum Direction {
    TO_SERVER,
    TO_CLIENT,
    DIRECTIONS
} Direction;

typedef enum PacketKind {
    PACKET_OPEN,
    PACKET_MESSAGE,
    PACKET_CLOSE
} PacketKind;

typedef struct Machine Machine;
typedef struct SimulatedConnection SimulatedConnection;

typedef struct Packet {
    struct Packet *next;
    SimulatedConnection *connection;
    int64_t due;
    PacketKind kind;
    Lane lane;
    size_t size;
    uint8_t bytes[];
} Packet;

struct SimulatedConnection {
    SimulatedConnection *next;
    Machine *machine;
    Peer *peer;
    ServerChannel channel;
    WireState state; /* as the client knows it */
    bool broken;
    bool has_keys;
    int64_t clear_at[DIRECTIONS]; /* when the reliable lane's latest packet arrives */
    Packet *to_client;
};

struct Machine {
    Machine *next;
    Network *network;
    Conditions conditions;
    Ip ip;
    bool proxied;
    SimulatedConnection *connection;
    int64_t cut_until;
    int64_t blackout_until;
    int64_t stalls_at[DIRECTIONS];
    MemoryKeyring keyring;
    Wire wire;
};

struct Network {
    Random random;
    int64_t now;
    Rules limits;
    Lobby *lobby;
    Store *store;
    StoreJob *jobs;
    bool store_is_stuck;
    int64_t down_until;
    Packet *to_server;
    Machine *machines;
    int machine_count;
    SimulatedConnection *connections;
};

static void require(bool condition, const Error *error)
{
    if (!condition) {
        fprintf(stderr, "the simulated network: %s\n", error->text);
        abort();
    }
}

static int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t sooner(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* The time from which the reliable lane is not stalled. */
static int64_t stall_end(Machine *machine, Direction direction)
{
    Network *network = machine->network;
    int gap = machine->conditions.stall_gap;
    int64_t *start = &machine->stalls_at[direction];
    if (gap == 0) {
        return network->now;
    }
    if (*start + STALL <= network->now) {
        *start = network->now + random_below(&network->random, 2 * gap);
    }
    return *start <= network->now ? *start + STALL : network->now;
}

static int64_t arrival_time(SimulatedConnection *connection, Direction direction, Lane lane)
{
    Machine *machine = connection->machine;
    Network *network = machine->network;
    int delay = machine->conditions.round_trip / 2 +
                random_between(&network->random, 0, machine->conditions.jitter);
    if (lane == LANE_FAST) {
        return network->now + delay;
    }

    int64_t leaves = later(stall_end(machine, direction), machine->blackout_until);
    connection->clear_at[direction] = later(connection->clear_at[direction], leaves + delay);
    return connection->clear_at[direction];
}

static void post(SimulatedConnection *connection, Direction direction, PacketKind kind, Lane lane,
                 Span message)
{
    size_t size = message.size;
    Packet *packet = memory_zeroed(sizeof *packet + size);
    *packet =
        (Packet){NULL, connection, arrival_time(connection, direction, lane), kind, lane, size};
    if (size > 0) {
        memcpy(packet->bytes, message.data, size);
    }

    Packet **place =
        direction == TO_SERVER ? &connection->machine->network->to_server : &connection->to_client;
    while (*place && (*place)->due <= packet->due) {
        place = &(*place)->next;
    }
    packet->next = *place;
    *place = packet;
}

static void post_message(SimulatedConnection *connection, Direction direction, Span message,
                         Lane lane)
{
    const Machine *machine = connection->machine;
    Network *network = machine->network;
    int copies = 1;
    if (lane == LANE_FAST) {
        bool lost = machine->conditions.no_fast_lane || network->now < machine->blackout_until ||
                    random_chance(&network->random, machine->conditions.loss);
        copies = lost ? 0 : 1 + random_chance(&network->random, machine->conditions.duplicates);
    }
    for (int i = 0; i < copies && connection->state != WIRE_CLOSED; i++) {
        post(connection, direction, PACKET_MESSAGE, lane, message);
    }
}

/* The caller frees it. */
static Packet *take_due(Packet **queue, int64_t now)
{
    Packet *packet = *queue;
    if (!packet || packet->due > now) {
        return NULL;
    }
    *queue = packet->next;
    return packet;
}

static void empty_queue(Packet **queue)
{
    for (Packet *packet; (packet = take_due(queue, NEVER));) {
        free(packet);
    }
}

/* So any test that brings a refusal about also shows that it can be translated. */
static void check_phrase(Span message)
{
    Reader in = reader_over(message.data, message.size);
    Reader ahead = in;
    int kind = reader_int(&ahead, 0, REPLY_KINDS - 1);
    if (kind != REPLY_GOODBYE && kind != REPLY_REFUSED && kind != REPLY_LEFT &&
        kind != REPLY_UNKNOWN_KEY) {
        return;
    }

    Reply reply;
    assert_true(reply_read(&reply, &in, ALL_GAMES));
    const Refusal *refusal =
        kind == REPLY_UNKNOWN_KEY ? &reply.unknown_key.refusal : &reply.refusal;
    bool is_for_other_version = kind == REPLY_GOODBYE && refusal->reason == REASON_VERSION;
    if (refusal->error.text[0] != '\0' && !is_for_other_version &&
        refusal->error.phrase.size == 0) {
        fail_msg("the refusal \"%s\" has no phrase", refusal->error.text);
    }
}

static void server_send(void *handle, Span message, Lane lane)
{
    check_phrase(message);
    SimulatedConnection *connection = handle;
    Buffer sealed = {0};
    if (lane == LANE_RELIABLE) {
        server_channel_send(&connection->channel, message, &sealed);
        message = buffer_span(&sealed);
    }
    post_message(connection, TO_CLIENT, message, lane);
    buffer_free(&sealed);
}

static void server_close(void *handle)
{
    SimulatedConnection *connection = handle;
    connection->peer = NULL;
    post(connection, TO_CLIENT, PACKET_CLOSE, LANE_RELIABLE, (Span){0});
}

static LaneKeys server_open_fast_lane(void *handle)
{
    (void)handle;
    return (LaneKeys){.id = 1};
}

static void server_submit_job(void *context, StoreJob *job)
{
    StoreJob **place = &((Network *)context)->jobs;
    while (*place) {
        place = &(*place)->next;
    }
    *place = job;
}

static void server_log(void *context, const char *line)
{
    (void)context;
    (void)line;
}

static void load_leaderboards(Network *network)
{
    Leaderboards leaderboards;
    Error error;
    require(store_read_leaderboards(network->store, &leaderboards, &error), &error);
    lobby_set_leaderboards(network->lobby, &leaderboards);
}

static void run_batch(Network *network)
{
    Error error;
    Saves saves;
    StoreJob *jobs = network->jobs;
    network->jobs = NULL;
    lobby_gather_saves(network->lobby, &saves);
    saves.writes.jobs = jobs;
    require(store_run_batch(network->store, &saves.writes, &error), &error);

    lobby_finish_saves(network->lobby, &saves, true);
    if (jobs) {
        load_leaderboards(network);
    }
    for (StoreJob *job = jobs, *next; job; job = next) {
        next = job->next;
        lobby_finish_job(network->lobby, job);
    }
}

static void run_jobs(Network *network)
{
    while (!network->store_is_stuck &&
           (network->jobs || lobby_saves_due_at(network->lobby) <= network->now)) {
        run_batch(network);
    }
}

static void disconnect(SimulatedConnection *connection)
{
    Peer *peer = connection->peer;
    connection->peer = NULL;
    if (peer) {
        lobby_disconnect(connection->machine->network->lobby, peer, "the connection closed");
    }
}

static void deliver_sealed(Network *network, Packet *packet)
{
    SimulatedConnection *connection = packet->connection;
    Buffer answer = {0};
    lobby_receive_sealed(network->lobby, connection->peer, &connection->channel,
                         &(Buffer){packet->bytes, packet->size}, &answer);
    if (answer.size > 0) {
        post_message(connection, TO_CLIENT, buffer_span(&answer), LANE_RELIABLE);
    }
    buffer_free(&answer);
}

static void deliver_to_server(Network *network, Packet *packet)
{
    SimulatedConnection *connection = packet->connection;
    if (packet->kind == PACKET_OPEN && !connection->broken) {
        post(connection, TO_CLIENT, PACKET_OPEN, LANE_RELIABLE, (Span){0});
        connection->peer = lobby_connect(network->lobby, connection, connection->machine->ip,
                                         connection->machine->proxied);
    } else if (packet->kind == PACKET_CLOSE) {
        disconnect(connection);
    } else if (connection->peer && packet->lane == LANE_RELIABLE) {
        deliver_sealed(network, packet);
    } else if (connection->peer) {
        lobby_receive(network->lobby, connection->peer, (Span){packet->bytes, packet->size},
                      packet->lane);
    }
}

static Store *open_store(void)
{
    Error error;
    Store *store = store_open(":memory:", lobby_store_games(), &error);
    require(store != NULL, &error);
    store_register_server(store, &(NodeAddress){0});
    return store;
}

static void create_lobby(Network *network)
{
    LobbyIo io = {network,           server_send, server_close, server_open_fast_lane,
                  server_submit_job, server_log};
    network->lobby = lobby_create(io, network->limits, random_next(&network->random));
    lobby_set_time(network->lobby, network->now);
    lobby_set_role(network->lobby, &(NodeRole){.keeps_rooms = true});
    load_leaderboards(network);

    uint8_t secret[KEY_SIZE];
    Error error;
    require(store_read_key(network->store, secret, &error), &error);
    lobby_set_key(network->lobby, secret, false);
}

static Rules limits_from(const char *text)
{
    Rules limits = rules_standard(&LIMITS);
    char name[OPTION_TEXT_SIZE];
    char value[OPTION_TEXT_SIZE];
    Error error;
    for (int used = 0; sscanf(text, " %31[^=]=%31s%n", name, value, &used) == 2; text += used) {
        require(rules_set(&LIMITS, &limits, name, value, &error), &error);
    }
    return limits;
}

Network *network_create(uint64_t seed, const char *limits)
{
    Error error = {"libsodium does not start"};
    require(sodium_init() >= 0, &error);

    Network *network = memory_zeroed(sizeof *network);
    *network = (Network){random_stream(seed, 0), FIRST_MILLISECOND, limits_from(limits),
                         .store = open_store()};
    create_lobby(network);
    return network;
}

void network_destroy(Network *network)
{
    for (Machine *machine = network->machines; machine; machine = machine->next) {
        login_wire_destroy(machine->wire);
    }
    network->store_is_stuck = false;
    run_jobs(network);
    lobby_destroy(network->lobby);
    store_close(network->store);
    empty_queue(&network->to_server);
    for (SimulatedConnection *connection = network->connections, *next; connection;
         connection = next) {
        next = connection->next;
        empty_queue(&connection->to_client);
        free(connection);
    }
    for (Machine *machine = network->machines, *next; machine; machine = next) {
        next = machine->next;
        free(machine);
    }
    free(network);
}

int64_t network_now(const Network *network)
{
    return network->now;
}

void network_advance(Network *network, int milliseconds)
{
    int64_t end = network->now + milliseconds;
    do {
        int64_t next = sooner(end, lobby_next_deadline(network->lobby));
        next = network->to_server ? sooner(next, network->to_server->due) : next;
        network->now = later(network->now, next);

        lobby_set_time(network->lobby, network->now);
        for (Packet *packet; (packet = take_due(&network->to_server, network->now));) {
            deliver_to_server(network, packet);
            free(packet);
        }
        if (lobby_next_deadline(network->lobby) <= network->now) {
            lobby_advance(network->lobby);
        }
        run_jobs(network);
    } while (network->now < end);
}

void network_freeze(Network *network, int milliseconds)
{
    network->now += milliseconds;
}

Lobby *network_lobby(const Network *network)
{
    return network->lobby;
}

void network_replace_store(Network *network)
{
    lobby_destroy(network->lobby);
    store_close(network->store);
    network->store = open_store();
    create_lobby(network);
}

void network_restart(Network *network, int milliseconds)
{
    lobby_suspend(network->lobby);
    run_batch(network);
    lobby_destroy(network->lobby);
    network->down_until = network->now + milliseconds;
    create_lobby(network);
}

void network_crash(Network *network, int milliseconds)
{
    for (SimulatedConnection *connection = network->connections; connection;
         connection = connection->next) {
        connection->broken = true;
    }
    lobby_destroy(network->lobby);
    for (StoreJob *job = network->jobs, *next; job; job = next) {
        next = job->next;
        store_job_free(job);
        free(job);
    }
    network->jobs = NULL;
    network->store_is_stuck = false;
    network->down_until = network->now + milliseconds;
    create_lobby(network);
}

void network_stall_store(Network *network, bool stuck)
{
    network->store_is_stuck = stuck;
}

Store *network_store(const Network *network)
{
    return network->store;
}

static void close_wire(void *self)
{
    Machine *machine = self;
    if (machine->connection) {
        post(machine->connection, TO_SERVER, PACKET_CLOSE, LANE_RELIABLE, (Span){0});
        machine->connection->state = WIRE_CLOSED;
        machine->connection = NULL;
    }
}

static void open_wire(void *self, const Destination *destination, const Credentials *credentials)
{
    (void)destination;
    (void)credentials;
    Machine *machine = self;
    Network *network = machine->network;
    close_wire(machine);

    SimulatedConnection *connection = memory_zeroed(sizeof *connection);
    *connection = (SimulatedConnection){network->connections, machine, .state = WIRE_OPENING,
                                        .broken = network->now <
                                                  later(machine->cut_until, network->down_until)};
    network->connections = connection;
    machine->connection = connection;
    post(connection, TO_SERVER, PACKET_OPEN, LANE_RELIABLE, (Span){0});
}

static WireState poll_wire(void *self, Deliver *deliver, void *context, Error *error)
{
    Machine *machine = self;
    SimulatedConnection *connection = machine->connection;
    for (Packet *packet; connection && !connection->broken &&
                         (packet = take_due(&connection->to_client, machine->network->now));) {
        if (packet->kind == PACKET_MESSAGE) {
            deliver(context, packet->bytes, packet->size, packet->lane);
        } else {
            connection->state = WIRE_OPEN;
            connection->broken = packet->kind == PACKET_CLOSE;
        }
        free(packet);
    }

    if (!connection || connection->broken) {
        *error = FAILURE_CLOSED;
        return WIRE_CLOSED;
    }
    return connection->state;
}

static void send_message(void *self, const Buffer *message, Lane lane)
{
    Machine *machine = self;
    if (machine->connection) {
        post_message(machine->connection, TO_SERVER, buffer_span(message), lane);
    }
}

static void open_fast_lane(void *self, const Welcome *welcome)
{
    (void)welcome;
    ((Machine *)self)->connection->has_keys = true;
}

static Lane best_lane(void *self)
{
    const Machine *machine = self;
    bool up =
        machine->connection && machine->connection->has_keys && !machine->conditions.no_fast_lane;
    return up ? LANE_FAST : LANE_RELIABLE;
}

static const WireType SIMULATED = {open_wire,    close_wire,     poll_wire,
                                   send_message, open_fast_lane, best_lane};

static Machine *machine_of(Wire wire)
{
    return login_wire_plain(wire).self;
}

Wire network_wire(Network *network, Conditions conditions)
{
    Machine *machine = memory_zeroed(sizeof *machine);
    *machine = (Machine){network->machines, network, conditions};
    network->machines = machine;

    char ip[IP_TEXT_SIZE];
    int number = ++network->machine_count;
    snprintf(ip, sizeof ip, "10.0.%d.%d", number / 256, number % 256);
    machine->wire =
        login_wire_create((Wire){&SIMULATED, machine}, memory_keyring(&machine->keyring));
    network_set_ip(machine->wire, ip);
    return machine->wire;
}

void network_set_conditions(Wire wire, Conditions conditions)
{
    machine_of(wire)->conditions = conditions;
}

void network_set_ip(Wire wire, const char *ip)
{
    require(ip_parse(ip, &machine_of(wire)->ip), &(Error){"that is no IP address"});
}

void network_set_proxied(Wire wire)
{
    machine_of(wire)->proxied = true;
}

MemoryKeyring *network_keyring(Wire wire)
{
    return &machine_of(wire)->keyring;
}

void network_share_tokens(Wire wire, Wire other)
{
    network_keyring(wire)->stand_in = network_keyring(other);
}

void network_cut(Wire wire, int milliseconds)
{
    Machine *machine = machine_of(wire);
    machine->cut_until = machine->network->now + milliseconds;
    if (machine->connection) {
        machine->connection->broken = true;
        disconnect(machine->connection);
    }
}

void network_black_out(Wire wire, int milliseconds)
{
    Machine *machine = machine_of(wire);
    machine->blackout_until = machine->network->now + milliseconds;
}
