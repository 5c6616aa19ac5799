#include "net/connection_private.h"

void connection_send(ServerConnection *connection, Request *request)
{
    Reconnection *reconnection = &connection->reconnection;
    if (request->kind == REQUEST_JOIN || request->kind == REQUEST_QUICK_MATCH) {
        reconnection->is_joining = true;
        reconnection->join_kind = request->kind;
        reconnection->join = request->join;
    }
    if (request->kind == REQUEST_PLAYLIST) {
        connection->levels.offer_status = OFFER_SENT;
    }
    if (connection->status != CONNECTION_ONLINE) {
        return;
    }
    connection->save = request->kind == REQUEST_SAVE ? SAVE_AWAITED : connection->save;

    Wire wire = connection->wire;
    Lane lane = request->kind == REQUEST_INPUT ? wire.type->best_lane(wire.self) : LANE_RELIABLE;
    connection->scratch.size = 0;
    request_write(request, &connection->scratch);
    wire.type->send(wire.self, &connection->scratch, lane);
}

void connection_report(ServerConnection *connection, const Refusal *refusal)
{
    connection->refused = true;
    connection->refusal = *refusal;
    if (refusal->reason == REASON_LEVEL) {
        connection->levels.offer_status = OFFER_NONE;
    }
}

void connection_end(ServerConnection *connection, const Refusal *why)
{
    if (connection->status != CONNECTION_ENDED) {
        connection->status = CONNECTION_ENDED;
        connection->ending = *why;
        connection->streaming = false;
    }
}
