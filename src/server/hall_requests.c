/* Sorts what clients send, and expels those that break the protocol. */
#include "server/room.h"

#include <stdlib.h>

enum {
    /* The rate is taken over this long, so that what a stalled link lets go at once is no flood. */
    FLOOD_SECONDS = 2,
    /* A room is told of a ping that changes by this many milliseconds, and a quarter more. */
    NOTICEABLE_PING = 10,
};

static void answer_ping(Hall *hall, Peer *peer, Ping ping)
{
    bool noticeable =
        abs(ping.round_trip - peer->round_trip) > NOTICEABLE_PING + peer->round_trip / 4;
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
                        (int64_t)FLOOD_SECONDS * SECOND, hall->now)) {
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
