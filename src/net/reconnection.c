#include "net/reconnection.h"

#include "net/connect_failure.h"
#include "net/connection_private.h"

#include <string.h>

enum {
    LOGIN_TIMEOUT = 10 * 1000,
    NODE_LOGIN_TIMEOUT = 6 * 1000,
    RETRY_INTERVAL = 500,
    /* Each try is a login, and those are limited for all who share an address. */
    JOIN_RETRY_INTERVAL = 3 * 1000,
    /* Long enough for a node that has died to lose its lease. */
    FIRST_CONNECTION_TIMEOUT = 12 * 1000,
    RECONNECTION_TIMEOUT = 2 * 60 * 1000,
    /* For this long, a failure to reach a server that is restarting needs no other explanation. */
    USUAL_RESTART_TIME = 10 * 1000,
    MAX_REDIRECTS = 8,
};

Destination reconnection_destination(const ServerConnection *connection)
{
    const Reconnection *reconnection = &connection->reconnection;
    Destination destination = {connection->address, reconnection->node,
                               .returning = connection->in_room,
                               .node_failed = reconnection->node_failed};
    bool was_sent_on = reconnection->room[0] != '\0';
    memcpy(destination.room, was_sent_on ? reconnection->room : connection->address.code,
           CODE_SIZE);
    return destination;
}

int reconnection_login_timeout(const ServerConnection *connection)
{
    return address_is_set(&connection->reconnection.node) ? NODE_LOGIN_TIMEOUT : LOGIN_TIMEOUT;
}

static bool may_pass(const ServerConnection *connection, Reason reason)
{
    bool has_worked = connection->status != CONNECTION_CONNECTING;
    return reason == REASON_RESTARTING || reason == REASON_UNAVAILABLE ||
           (has_worked && (reason == REASON_SHUTDOWN || reason == REASON_TIMEOUT)) ||
           (connection->status == CONNECTION_RECONNECTING && !connection->redirected &&
            reason == REASON_LIMIT);
}

void reconnection_handle_goodbye(ServerConnection *connection, const Refusal *refusal)
{
    if (may_pass(connection, refusal->reason)) {
        connection->reconnection.said_goodbye = true;
        connection->reconnection.goodbye = *refusal;
    } else {
        connection_end(connection, refusal);
    }
}

/* Closes the wire, which is opened again at that time. */
static void start_over(ServerConnection *connection, int64_t when)
{
    connection->wire.type->close(connection->wire.self);
    connection->wire_state = WIRE_CLOSED;
    connection->opened_at = when;
    connection->abandoning_room = false;
    connection->missed_ticks |= connection->streaming;
    connection->streaming = false;
    connection->awaiting_snapshot = false;
    connection->save = SAVE_UNASKED;
    if (connection->status == CONNECTION_ONLINE) {
        connection->status = CONNECTION_RECONNECTING;
        if (!connection->reconnection.turned_away) {
            connection->reconnection.lost_at = connection->now;
        }
    }
}

void reconnection_handle_redirect(ServerConnection *connection, const Redirect *redirect)
{
    Reconnection *reconnection = &connection->reconnection;
    /* TRANSLATORS: "It" is the address that a server has sent the player on to. */
    Refusal refusal = *REFUSAL(REASON_OTHER, "it leads round in circles");
    if (++reconnection->redirects > MAX_REDIRECTS ||
        !address_parse_node(redirect->url, &connection->address, &reconnection->node,
                            &refusal.error)) {
        error_say(&refusal.error, "the server's host has to fix its --node-url: {cause}",
                  ARG_CAUSE(&refusal.error));
        connection_end(connection, &refusal);
        return;
    }

    memcpy(reconnection->room, redirect->room, CODE_SIZE);
    if (connection->status == CONNECTION_ONLINE) {
        reconnection->is_joining = true;
        memcpy(reconnection->join.redirected, redirect->room, CODE_SIZE);
        connection->redirected = true;
    }
    reconnection->node_failed = false;
    reconnection->is_leaving = true;
}

/* Between matches a host's seat is kept for longer, but nobody is there to stop a program trying.
 */
static int retry_timeout(const ServerConnection *connection)
{
    if (connection->status == CONNECTION_CONNECTING) {
        return FIRST_CONNECTION_TIMEOUT;
    }
    if (connection->reconnection.goodbye.reason == REASON_SHUTDOWN) {
        return 1000 * SEAT_KEPT_SECONDS;
    }
    bool awaited = connection_is_host(connection) && connection->room.phase != ROOM_PLAYING &&
                   !connection->credentials.program;
    return awaited ? 1000 * HOST_KEPT_SECONDS : RECONNECTION_TIMEOUT;
}

static void give_up(ServerConnection *connection, const Error *why)
{
    char server[ADDRESS_SIZE];
    address_authority(&connection->address, server);
    const char *message = connection->status == CONNECTION_CONNECTING
                              ? E_("cannot reach {server}: {cause}")
                              : E_("lost the connection to {server}: {cause}");
    connection_end(connection,
                   REFUSAL(REASON_TIMEOUT, message, ARG("server", server), ARG_CAUSE(why)));
}

static void explain_loss(ServerConnection *connection, const Error *why)
{
    const Reconnection *reconnection = &connection->reconnection;
    connection->is_overdue = connection->now - reconnection->lost_at >= USUAL_RESTART_TIME;
    if (!connection->restarting || connection->is_overdue) {
        connection->lost_because = connect_failure_cause(why);
    }
    connection->restarting |=
        reconnection->said_goodbye && reconnection->goodbye.reason == REASON_RESTARTING;
}

static int retry_interval(const ServerConnection *connection)
{
    if (connection->reconnection.turned_away) {
        return JOIN_RETRY_INTERVAL;
    }
    return connection->status == CONNECTION_ONLINE ? 0 : RETRY_INTERVAL;
}

void reconnection_handle_loss(ServerConnection *connection, const Error *why)
{
    Reconnection *reconnection = &connection->reconnection;
    if (reconnection->is_leaving) {
        reconnection->is_leaving = false;
        start_over(connection, connection->now);
        return;
    }

    bool turned_away = connection->status == CONNECTION_ONLINE && reconnection->is_joining &&
                       reconnection->goodbye.reason == REASON_UNAVAILABLE;
    bool at_node = address_is_set(&reconnection->node);
    bool is_there = reconnection->said_goodbye || at_node || reconnection->node_failed;
    Error cause = reconnection->said_goodbye ? reconnection->goodbye.error : *why;
    start_over(connection, connection->now + retry_interval(connection));
    reconnection->turned_away |= turned_away;
    explain_loss(connection, &cause);
    connection->redirected = false;
    reconnection->node_failed |= at_node;
    reconnection->node = (Address){0};
    reconnection->redirects = 0;
    reconnection->said_goodbye = false;

    /* A first connection is tried again only if a server has shown that it is there. */
    if ((connection->status == CONNECTION_CONNECTING && !is_there) ||
        connection->now - reconnection->lost_at > retry_timeout(connection)) {
        give_up(connection, &cause);
    }
}

void reconnection_handle_welcome(ServerConnection *connection)
{
    Reconnection *reconnection = &connection->reconnection;
    connection->reconnects +=
        connection->status == CONNECTION_RECONNECTING && !connection->redirected;
    connection->status = CONNECTION_ONLINE;
    connection->restarting = false;
    connection->redirected = false;
    reconnection->node = (Address){0};
    reconnection->node_failed = false;
    reconnection->goodbye = (Refusal){0};

    if (reconnection->is_joining) {
        connection_send(connection,
                        &(Request){reconnection->join_kind, .join = reconnection->join});
    } else {
        reconnection_handle_answer(connection);
    }
}

void reconnection_handle_answer(ServerConnection *connection)
{
    connection->reconnection.is_joining = false;
    connection->reconnection.turned_away = false;
    connection->reconnection.room[0] = '\0';
    connection->reconnection.redirects = 0;
}
