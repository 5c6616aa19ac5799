/* The connection: logging in, staying in, and handling what the server sends. */
#include "net/connection.h"

#include "base/memory.h"
#include "net/connect_failure.h"
#include "net/connection_levels.h"
#include "net/connection_private.h"
#include "net/connection_room.h"
#include "net/reconnection.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PING_INTERVAL = 2 * 1000,
    /* Beside the fast lane, pings are the only cause to wake a server between its ticks. */
    FAST_LANE_PING_INTERVAL = 4 * 1000,
    MAX_UNANSWERED_PINGS = 3,
};

ServerConnection *connection_create(Wire wire, const Address *address, const char *name,
                                    int64_t now)
{
    ServerConnection *connection = memory_zeroed(sizeof *connection);
    connection->wire = wire;
    connection->address = *address;
    connection->games = ALL_GAMES;
    connection->now = now;
    connection->opened_at = now;
    connection->reconnection.lost_at = now;
    snprintf(connection->credentials.name, sizeof connection->credentials.name, "%s", name);
    return connection;
}

void connection_destroy(ServerConnection *connection)
{
    connection_send(connection, &(Request){.kind = REQUEST_LEAVE});
    connection->wire.type->close(connection->wire.self);
    connection_levels_free(connection);
    predicted_match_stop(&connection->predicted);
    buffer_free(&connection->scratch);
    free(connection);
}

/* The next login is by the key alone, under the name as the server has it. */
static void take_name(ServerConnection *connection, const char name[NAME_SIZE])
{
    memcpy(connection->self.name, name, NAME_SIZE);
    if (!connection->self.guest) {
        memcpy(connection->credentials.name, name, NAME_SIZE);
    }
    connection->credentials.code[0] = '\0';
}

static void handle_welcome(ServerConnection *connection, const Welcome *welcome)
{
    /* The place was not kept; the room may still be there. */
    bool lost_its_place = connection->in_room && !welcome->in_room;
    int seats = connection_slot_count(connection);

    connection->self = *welcome;
    take_name(connection, welcome->name);
    connection->pinged_at = connection->now - FAST_LANE_PING_INTERVAL;
    connection->wire.type->open_fast_lane(connection->wire.self, welcome);
    connection_levels_handle_welcome(connection);
    if (lost_its_place) {
        connection_room_rejoin(connection, seats);
    }
    reconnection_handle_welcome(connection);
}

static void handle_redirect(ServerConnection *connection, const Redirect *redirect)
{
    if (redirect->name[0] != '\0') {
        take_name(connection, redirect->name);
    }
    reconnection_handle_redirect(connection, redirect);
}

/* A new code stays until the next one, or until its owner dismisses it. */
static void handle_account(ServerConnection *connection, const AccountView *view)
{
    NewCode code = view->code.kind != CODE_NONE ? view->code : connection->account.code;
    connection->account = *view;
    connection->account.code = code;
    connection->account_answers++;
    connection->code_made_at =
        view->code.kind != CODE_NONE ? connection->now : connection->code_made_at;
    connection->self.rounds = view->rounds;
    connection->self.has_recovery_code = view->has_recovery_code;
    take_name(connection, view->name);
}

/* A pong that came while suspended may have waited unread, and would set the clock far ahead. */
static void handle_pong(ServerConnection *connection, const Ping *ping)
{
    uint32_t elapsed = (uint32_t)connection->now - ping->stamp;
    if (!connection->suspended) {
        connection->round_trip = elapsed < MAX_PING ? (int)elapsed : MAX_PING;
    }
}

/* Returns false if the rest of the message is malformed. */
static bool handle_reply(ServerConnection *connection, const Reply *reply, Reader *rest)
{
    switch (reply->kind) {
    case REPLY_GOODBYE:
        reconnection_handle_goodbye(connection, &reply->refusal);
        break;
    case REPLY_REDIRECT:
        handle_redirect(connection, &reply->redirect);
        break;
    case REPLY_SAVED:
        connection->save = reply->saved ? SAVE_DONE : SAVE_FAILED;
        break;
    case REPLY_WELCOME:
        handle_welcome(connection, &reply->welcome);
        break;
    case REPLY_PONG:
        handle_pong(connection, &reply->ping);
        break;
    case REPLY_REFUSED:
        reconnection_handle_answer(connection);
        connection_report(connection, &reply->refusal);
        break;
    case REPLY_ROOMS:
        connection->rooms = reply->rooms;
        break;
    case REPLY_LEADERBOARD:
        connection->leaderboard = reply->leaderboard;
        break;
    case REPLY_ACCOUNT:
        handle_account(connection, &reply->account);
        break;
    case REPLY_ANNOUNCEMENT:
        memcpy(connection->announcement, reply->announcement, CHAT_SIZE);
        connection->announcements++;
        break;
    default:
        return connection_room_handle_reply(connection, reply, rest);
    }
    return true;
}

static void receive_message(void *context, const uint8_t *message, size_t size, Lane lane)
{
    ServerConnection *connection = context;
    Reader in = reader_over(message, size);
    Reply reply;
    bool understood = reply_read(&reply, &in, connection->games);
    if (connection->status == CONNECTION_ENDED) {
        return;
    }

    if (understood && reply.kind == REPLY_TICKS) {
        connection_room_handle_ticks(connection, &reply.ticks, lane);
    } else if (lane == LANE_RELIABLE && !(understood && handle_reply(connection, &reply, &in))) {
        connection_end(connection,
                       REFUSAL(REASON_VERSION,
                               "the server said something that this Bankshot does not understand"));
    }
    if (lane == LANE_RELIABLE) {
        connection->unanswered_pings = 0;
    }
}

static bool is_time_to_ping(const ServerConnection *connection)
{
    bool on_fast_lane =
        connection->streaming && connection->lane == LANE_FAST && connection->unanswered_pings == 0;
    return connection->now - connection->pinged_at >=
           (on_fast_lane ? FAST_LANE_PING_INTERVAL : PING_INTERVAL);
}

/* `why` is empty if the wire has said nothing. */
static void handle_loss(ServerConnection *connection, const Error *why)
{
    Error failure = why->text[0] != '\0' ? *why : FAILURE_NO_ANSWER;
    reconnection_handle_loss(connection, &failure);
}

/* `awaited` is what a wire that is still opening waits for. */
static void ping_or_time_out(ServerConnection *connection, const Error *awaited)
{
    if (connection->status != CONNECTION_ONLINE) {
        if (connection->now - connection->opened_at > reconnection_login_timeout(connection)) {
            Error failure = connection->wire_state == WIRE_OPEN ? FAILURE_STALLED : *awaited;
            handle_loss(connection, &failure);
        }
    } else if (is_time_to_ping(connection) &&
               connection->unanswered_pings == MAX_UNANSWERED_PINGS) {
        Error failure = connect_failure(E_("the server has stopped answering"), NULL);
        handle_loss(connection, &failure);
    } else if (is_time_to_ping(connection)) {
        connection->unanswered_pings++;
        connection->pinged_at = connection->now;
        connection_send(connection, &(Request){REQUEST_PING, .ping = {(uint32_t)connection->now,
                                                                      connection->round_trip}});
    }
}

void connection_poll(ServerConnection *connection, int64_t now)
{
    const WireType *wire = connection->wire.type;
    connection->now = now;
    if (connection->status == CONNECTION_ENDED ||
        (connection->wire_state == WIRE_CLOSED && now < connection->opened_at)) {
        return;
    }
    if (connection->wire_state == WIRE_CLOSED) {
        Destination destination = reconnection_destination(connection);
        wire->open(connection->wire.self, &destination, &connection->credentials);
        connection->opened_at = now;
    }

    Error error = {0};
    connection->wire_state = wire->poll(connection->wire.self, receive_message, connection, &error);
    if (connection->status == CONNECTION_ENDED) {
        wire->close(connection->wire.self);
    } else if (connection->wire_state == WIRE_CLOSED || connection->reconnection.is_leaving ||
               connection->reconnection.said_goodbye) {
        handle_loss(connection, &error);
    } else {
        ping_or_time_out(connection, &error);
    }
}
