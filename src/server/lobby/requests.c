/* Checks each message from a client, and passes it to the part that handles it. */
#include "server/lobby/account.h"
#include "server/lobby/joining.h"
#include "server/lobby/login.h"
#include "server/lobby/output.h"
#include "server/lobby/routing.h"
#include "server/lobby/saves.h"
#include "server/lobby/store_link.h"
#include "server/rooms/commands.h"
#include "server/rooms/prefetch.h"

#include <assert.h>
#include <stdlib.h>

enum {
    /* The rate is measured over this long, so that the burst after a stall is not a flood. */
    FLOOD_SECONDS = 2,
    /* A room is told of a round trip that changes by this many milliseconds, and a quarter more. */
    NOTICEABLE_PING = 10,
    /* The cache lines at the start of a Peer that input reads. */
    PEER_LINES = 2,
};

static void answer_ping(Lobby *lobby, Peer *peer, Ping ping)
{
    int known = peer->member.round_trip;
    if (abs(ping.round_trip - known) > NOTICEABLE_PING + known / 4) {
        peer->member.round_trip = ping.round_trip;
        if (peer->room) {
            room_round_trip_changed(peer->room, &lobby->room_context);
            route_room_output(lobby, peer->room);
        }
    }
    lobby_send(lobby, peer, &(Reply){REPLY_PONG, .ping = ping});
}

/* `game` is NULL if the server does not have it, and its leaderboard is then empty. */
static void send_leaderboard(Lobby *lobby, const Peer *peer, const Game *game)
{
    Reply reply = {.kind = REPLY_LEADERBOARD};
    if (game) {
        reply.leaderboard = *lobby_leaderboard(lobby, game);
    }
    lobby_send(lobby, peer, &reply);
}

/* A command from outside any room is only ignored, since it may have crossed with a kick. */
static void pass_to_room(Lobby *lobby, Peer *peer, const Request *request, Lane lane)
{
    Room *room = peer->room;
    if (request->kind == REQUEST_LEAVE) {
        peer_end_search(peer);
    }
    if (room) {
        room_handle_command(room, &lobby->room_context, &peer->member, request, lane);
        route_room_output(lobby, room);
    }
}

static void handle_request(Lobby *lobby, Peer *peer, const Request *request, Lane lane)
{
    switch (request->kind) {
    case REQUEST_PING:
        answer_ping(lobby, peer, request->ping);
        break;
    case REQUEST_LEADERBOARD:
        send_leaderboard(lobby, peer, request->game);
        break;
    case REQUEST_ACCOUNT:
        account_begin(lobby, peer, &request->account);
        break;
    case REQUEST_JOIN:
        joining_by_code(lobby, peer, request);
        break;
    case REQUEST_QUICK_MATCH:
        joining_by_quick_match(lobby, peer, request);
        break;
    case REQUEST_SAVE:
        saves_await(lobby, peer);
        break;
    default:
        pass_to_room(lobby, peer, request, lane);
        break;
    }
}

static bool is_in_order(const Peer *peer, RequestKind kind, Lane lane)
{
    bool enters_room = kind == REQUEST_JOIN || kind == REQUEST_QUICK_MATCH;
    return peer->status == (kind == REQUEST_HELLO ? PEER_SEALED : PEER_ONLINE) &&
           (lane == LANE_RELIABLE || kind == REQUEST_INPUT) &&
           !(enters_room && peer->access.account_only);
}

void lobby_receive(Lobby *lobby, Peer *peer, Span message, Lane lane)
{
    assert(peer->member.connection && lobby->room_context.output.count == 0);
    if (lobby->suspended) {
        return;
    }

    Reader in = reader_over(message.data, message.size);
    Request request;
    if (!rate_limit_take(&peer->messages, FLOOD_SECONDS * MAX_REQUESTS_PER_SECOND,
                         (int64_t)FLOOD_SECONDS * SECOND, lobby->now)) {
        lobby_expel(lobby, peer, VERBATIM("sent more than 200 messages a second"));
    } else if (!request_read(&request, &in)) {
        lobby_expel(lobby, peer, VERBATIM("sent a malformed message"));
    } else if (!is_in_order(peer, request.kind, lane)) {
        lobby_expel(lobby, peer, VERBATIM("sent a message out of order"));
    } else if (request.kind == REQUEST_HELLO) {
        login_begin(lobby, peer, &request.hello);
    } else {
        peer->deadline = lobby->now + SILENCE_TIMEOUT;
        handle_request(lobby, peer, &request, lane);
    }
}

/* The second loop reads what the first loads, so each is done for all the peers at once. */
void lobby_prefetch_senders(const Peer *const peers[], int count)
{
    for (int i = 0; i < count; i++) {
        prefetch_lines(peers[i], PEER_LINES);
    }
    for (int i = 0; i < count; i++) {
        if (peers[i]->room) {
            prefetch_for_input(peers[i]->room);
        }
    }
}
