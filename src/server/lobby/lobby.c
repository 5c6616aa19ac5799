#include "server/lobby/lobby.h"

#include "base/memory.h"
#include "server/lobby/connections.h"
#include "server/lobby/room_list.h"
#include "server/lobby/routing.h"
#include "server/lobby/saves.h"
#include "server/lobby/search_answers.h"
#include "server/rooms/prefetch.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* While there are peers, their deadlines are checked at least this often. */
    HOUSEKEEPING_INTERVAL = SECOND,
    HOLDING_LOOKAHEAD = 6, /* rooms */
    /* Of levels, in both directions, at each housekeeping. That is at most 20 times a second. */
    TRANSFERRED_PIECES = 32,
    MEBIBYTE = 1024 * 1024,
};

Lobby *lobby_create(LobbyIo io, Rules limits, uint64_t seed)
{
    assert(io.send && io.close && io.open_fast_lane && io.submit_job && io.log);
    Lobby *lobby = memory_zeroed(sizeof *lobby);
    lobby->io = io;
    lobby_set_limits(lobby, limits);
    lobby->schedule = schedule_create();
    lobby->room_context.seeds = random_stream(seed, 0);
    lobby->unsaved.due_at = NEVER;
    uint64_t round_seed = 0;
    randombytes_buf(&round_seed, sizeof round_seed);
    lobby->room_context.round_ids = random_stream(round_seed, 0);
    randombytes_buf(&lobby->usage.salt, sizeof lobby->usage.salt);
    return lobby;
}

void lobby_destroy(Lobby *lobby)
{
    lobby_send_everyone_away(lobby);
    assert(lobby->connections == 0 && lobby->schedule.matches == 0);
    assert(lobby->room_context.budget.load.usual_cost == 0);
    assert(lobby->room_context.budget.level_memory == 0);

    directory_free(&lobby->directory);
    address_table_clear(&lobby->usage);
    room_output_free(&lobby->room_context.output);
    buffer_free(&lobby->encoded);
    buffer_free(&lobby->unsaved.closed);
    free(lobby);
}

void lobby_set_limits(Lobby *lobby, Rules limits)
{
    lobby->limits = limits;
    lobby->room_context.budget.max_bot_weight = lobby_limit(lobby, LIMIT_BOTS);
    lobby->room_context.budget.share = lobby_limit(lobby, LIMIT_SHARE);
    lobby->room_context.budget.max_level_memory =
        (int64_t)lobby_limit(lobby, LIMIT_LEVELS) * MEBIBYTE;
}

void lobby_set_role(Lobby *lobby, const NodeRole *role)
{
    lobby->role = *role;
    lobby->unsaved.due_at = role->in_fleet ? 0 : NEVER;
}

void lobby_suspend(Lobby *lobby)
{
    lobby->suspended = true;
}

bool lobby_is_suspended(const Lobby *lobby)
{
    return lobby->suspended;
}

void lobby_set_addresses(Lobby *lobby, const InvitationAddresses *addresses)
{
    lobby->addresses = *addresses;
}

void lobby_set_time(Lobby *lobby, int64_t now)
{
    lobby->now = now;
    lobby->room_context.now = now;
}

int64_t lobby_next_deadline(const Lobby *lobby)
{
    return lobby->suspended ? NEVER : schedule_next_deadline(&lobby->schedule);
}

/* The next room from `index` on that plays this tick now, or NULL. */
static Room *next_to_tick(Lobby *lobby, int *index)
{
    Room *room = NULL;
    do {
        prefetch_for_holding(directory_room(&lobby->directory, *index + HOLDING_LOOKAHEAD));
        room = directory_room(&lobby->directory, (*index)++);
    } while (room && room_hold_tick(room));
    return room;
}

/* The walk keeps two rooms ahead of itself, so that their memory loads while this one ticks. */
static void tick_rooms(Lobby *lobby)
{
    int index = 0;
    Room *room = next_to_tick(lobby, &index);
    Room *next = next_to_tick(lobby, &index);
    while (room) {
        Room *after_next = next_to_tick(lobby, &index);
        prefetch_for_tick(room, next, after_next);
        if (room_put_off_tick(room, &lobby->room_context)) {
            lobby->schedule.has_put_off = true;
        } else {
            room_tick(room, &lobby->room_context);
            route_room_output(lobby, room);
        }
        room = next;
        next = after_next;
    }
}

static void play_put_off_ticks(Lobby *lobby)
{
    for (int i = 0; lobby->schedule.has_put_off && i < lobby->directory.count; i++) {
        Room *room = directory_room(&lobby->directory, i);
        room_play_put_off_tick(room, &lobby->room_context);
        route_room_output(lobby, room);
    }
    lobby->schedule.has_put_off = false;
}

/* The rooms take turns to go first, so that none can keep the others waiting. */
static void transfer_levels(Lobby *lobby)
{
    int pieces_left = TRANSFERRED_PIECES;
    int first = lobby->first_to_transfer;
    for (int i = 0; i < lobby->directory.count; i++) {
        int index = (first + i) % lobby->directory.count;
        Room *room = directory_room(&lobby->directory, index);
        lobby->first_to_transfer = pieces_left > 0 ? index + 1 : lobby->first_to_transfer;
        room_transfer_levels(room, &lobby->room_context, &pieces_left);
        route_room_output(lobby, room);
    }
}

static void do_housekeeping(Lobby *lobby)
{
    lobby_time_out_peers(lobby);
    search_answers_update(lobby);
    saves_time_out_peers(lobby);
    /* Oldest first, since a room that closes moves those that are older. */
    for (int i = lobby->directory.count - 1; i >= 0; i--) {
        Room *room = directory_room(&lobby->directory, i);
        room_update(room, &lobby->room_context);
        route_room_output(lobby, room);
    }
    transfer_levels(lobby);
    room_list_broadcast_if_due(lobby);
    address_table_sweep(&lobby->usage, lobby->now);

    if (lobby->peers.first) {
        schedule_housekeeping(&lobby->schedule, lobby->now + HOUSEKEEPING_INTERVAL);
    }
}

/* Ticks that are put off are due at once, but wait for the next call. By then the caller has sent
 * what the other rooms had to say. */
void lobby_advance(Lobby *lobby)
{
    if (lobby->suspended) {
        return;
    }

    play_put_off_ticks(lobby);
    bool is_held = saves_hold_matches(lobby);
    while (schedule_take_tick(&lobby->schedule, lobby->now)) {
        play_put_off_ticks(lobby);
        if (!is_held) {
            tick_rooms(lobby);
        }
    }
    if (schedule_take_housekeeping(&lobby->schedule, lobby->now)) {
        do_housekeeping(lobby);
    }
}

LobbyStats lobby_stats(const Lobby *lobby)
{
    LobbyStats stats = {
        .clients = lobby->connections,
        .rooms = lobby->directory.count,
        .matches = lobby->schedule.matches,
        .load = lobby->room_context.budget.load,
        .ticks = lobby->schedule.ticks,
        .lateness = lobby->schedule.lateness,
        .rounds = lobby->rounds,
        .snapshots = lobby->snapshots,
        .expelled = lobby->expelled,
    };
    for (int i = 0; i < lobby->directory.count; i++) {
        const Room *room = directory_room(&lobby->directory, i);
        stats.players += room_seat_total(room, SEAT_PERSON);
        stats.bots += room_seat_total(room, SEAT_BOT);
        stats.spectators += room_spectator_count(room);
    }
    return stats;
}
