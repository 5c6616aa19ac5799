/* The hall's clock, and the sorting of what comes in. */
#include "base/memory.h"
#include "server/room.h"

#include <sodium.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    /* Chores visit every client, so those that fall due close together are done together. */
    CHORE_GRAIN = 50,
    CHORE_INTERVAL = 1000,
    SILENCE_PATIENCE = 15 * 1000,
    /* After a longer stall the matches lose time, rather than run on unseen. */
    MAX_CATCH_UP = 250,
    /* The rate is taken over this long, so that what a stalled link lets go at once is no flood. */
    FLOOD_SECONDS = 2,
    MAX_LIMIT = 1000000,
};

static const Option LIMIT_OPTIONS[LIMIT_COUNT] = {
    [LIMIT_CLIENTS] = {"clients", .help = "Connections in all", .min = 1, .max = MAX_LIMIT,
                       .standard = 4000},
    [LIMIT_BOTS] = {"bots", .help = "Bots in all rooms", .max = MAX_LIMIT, .standard = 1000},
    [LIMIT_CONNECTIONS] = {"connections", .help = "Connections from one address", .min = 1,
                           .max = MAX_LIMIT, .standard = 64},
    [LIMIT_ROOMS] = {"rooms", .help = "Open rooms made from one address", .max = MAX_LIMIT,
                     .standard = 16},
    [LIMIT_JOINS] = {"joins", .help = "Joins, and logins, a minute from one address", .min = 1,
                     .max = MAX_LIMIT, .standard = 120},
    [LIMIT_ACCOUNTS] = {"accounts", .help = "New accounts an hour from one address",
                        .max = MAX_LIMIT, .standard = 60},
};

const Rulebook LIMITS = {.options = LIMIT_OPTIONS, .option_count = LIMIT_COUNT};

const int LATENESS_LIMITS[LATENESS_BUCKETS - 1] = {1, 2, 3, 5, 10, 20, 50, 100};

Hall *hall_create(HallHost host, Rules limits, uint64_t seed)
{
    Hall *hall = memory_zeroed(sizeof *hall);
    hall->host = host;
    hall->limits = limits;
    hall->random = random_stream(seed, 0);
    hall->chores_at = NEVER;
    randombytes_buf(&hall->origins.salt, sizeof hall->origins.salt);
    return hall;
}

void hall_destroy(Hall *hall)
{
    while (hall->peers) {
        peer_dismiss(hall, hall->peers, REASON_SHUTDOWN, "the server is shutting down");
    }
    origins_clear(&hall->origins);
    buffer_free(&hall->scratch);
    free(hall);
}

void hall_log(Hall *hall, const char *format, ...)
{
    char line[2 * sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    hall->host.log(hall->host.context, line);
}

void hall_set_time(Hall *hall, int64_t now)
{
    hall->now = now;
}

void hall_wake(Hall *hall, int64_t when)
{
    int64_t rounded = (when / CHORE_GRAIN + 1) * CHORE_GRAIN;
    hall->chores_at = rounded < hall->chores_at ? rounded : hall->chores_at;
}

int64_t hall_next_deadline(const Hall *hall)
{
    return hall->figures.matches > 0 && hall->tick_at < hall->chores_at ? hall->tick_at
                                                                        : hall->chores_at;
}

static void time_out(Hall *hall, Peer *peer)
{
    if (peer->status == PEER_ONLINE) {
        hall->host.hang_up(peer->link);
        hall_disconnect(hall, peer, "it fell silent");
    } else {
        peer_dismiss(hall, peer, REASON_TIMEOUT,
                     peer->status == PEER_DROPPED ? "it did not come back in time"
                                                  : "it did not log in within 10 s");
    }
}

static void do_chores(Hall *hall)
{
    hall->chores_at = NEVER;
    for (Peer *peer = hall->peers, *next; peer; peer = next) {
        next = peer->next;
        if (hall->now >= peer->deadline) {
            time_out(hall, peer);
        }
    }
    for (Room *room = hall->rooms; room; room = room->next) {
        room_do_chores(hall, room);
    }
    lobby_do_chores(hall);
    origins_sweep(&hall->origins, hall->now);

    if (hall->peers) {
        hall_wake(hall, hall->now + CHORE_INTERVAL);
    }
}

/* The clock counts whole milliseconds, so a tick that is 4 late is within 5. */
static void count_tick(HallFigures *figures, int64_t lateness)
{
    int bucket = 0;
    while (bucket < COUNT_OF(LATENESS_LIMITS) && lateness >= LATENESS_LIMITS[bucket]) {
        bucket++;
    }
    figures->ticks++;
    figures->late_ticks += 2 * lateness >= TICK_MILLISECONDS;
    figures->lateness[bucket]++;
    figures->lateness_sum += lateness;
}

void hall_advance(Hall *hall)
{
    if (hall->now - hall->tick_at > MAX_CATCH_UP) {
        hall->tick_at = hall->now;
    }
    for (; hall->figures.matches > 0 && hall->tick_at <= hall->now;
         hall->tick_at += TICK_MILLISECONDS) {
        count_tick(&hall->figures, hall->now - hall->tick_at);
        for (Room *room = hall->rooms; room; room = room->next) {
            if (room->next) {
                room_prefetch(room->next);
            }
            room_tick(hall, room);
        }
    }

    if (hall->now >= hall->chores_at) {
        do_chores(hall);
    }
}

static void answer_ping(Hall *hall, Peer *peer, Ping ping)
{
    bool noticeable = abs(ping.round_trip - peer->round_trip) > 10 + peer->round_trip / 4;
    if (noticeable) {
        peer->round_trip = ping.round_trip;
    }
    if (noticeable && peer->room && !peer->room->playing) {
        room_note_change(hall, peer->room);
    }
    peer_send(hall, peer, &(Reply){REPLY_PONG, .ping = ping});
}

static void obey(Hall *hall, Peer *peer, const Request *request, Lane lane)
{
    switch (request->kind) {
    case REQUEST_PING:
        answer_ping(hall, peer, request->ping);
        break;
    case REQUEST_BOARD:
        peer_send(hall, peer,
                  &(Reply){REPLY_BOARD, .board = hall->boards.games[game_index(request->game)]});
        break;
    case REQUEST_JOIN:
        lobby_join(hall, peer, &request->join);
        break;
    case REQUEST_QUICK_MATCH:
        lobby_quick_match(hall, peer, &request->join);
        break;
    default:
        /* Outside a room these are no offence: they may have crossed with a kick. */
        if (peer->room) {
            room_obey(hall, peer, request, lane);
        }
        break;
    }
}

void hall_receive(Hall *hall, Peer *peer, const uint8_t *message, size_t size, Lane lane)
{
    Reader in = reader_over(message, size);
    Request request;
    if (!allowance_take(&peer->messages, FLOOD_SECONDS * MAX_REQUESTS_PER_SECOND,
                        (int64_t)FLOOD_SECONDS * 1000, hall->now)) {
        hall_expel(hall, peer, "sent more than 200 messages a second");
    } else if (!request_read(&request, &in)) {
        hall_expel(hall, peer, "sent a malformed message");
    } else if (peer->status != (request.kind == REQUEST_HELLO ? PEER_NEW : PEER_ONLINE) ||
               (lane == LANE_FAST && request.kind != REQUEST_INPUT)) {
        hall_expel(hall, peer, "sent a message out of order");
    } else if (request.kind == REQUEST_HELLO) {
        login_begin(hall, peer, &request.hello);
    } else {
        peer->deadline = hall->now + SILENCE_PATIENCE;
        obey(hall, peer, &request, lane);
    }
}

void hall_stored(Hall *hall, StoreJob *job)
{
    if (job->kind == JOB_LOGIN && !login_finish(hall, &job->login) && job_release_claim(job)) {
        hall->host.store(hall->host.context, job);
    } else {
        free(job);
    }
}

Boards *hall_boards(Hall *hall)
{
    return &hall->boards;
}

HallFigures hall_figures(const Hall *hall)
{
    HallFigures figures = hall->figures;
    for (const Room *room = hall->rooms; room; room = room->next) {
        figures.players += room_count(room, SEAT_PERSON);
        figures.spectators += room_spectators(room);
    }
    return figures;
}
