#include "server/lobby/output.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>

void lobby_encode(Lobby *lobby, Reply *reply)
{
    lobby->encoded.size = 0;
    reply_write(reply, &lobby->encoded);
}

void lobby_send_encoded(Lobby *lobby, const Peer *peer)
{
    if (peer->member.connection) {
        lobby->io.send(peer->member.connection, buffer_span(&lobby->encoded), LANE_RELIABLE);
    }
}

void lobby_send(Lobby *lobby, const Peer *peer, Reply *reply)
{
    lobby_encode(lobby, reply);
    lobby_send_encoded(lobby, peer);
}

void lobby_refuse(Lobby *lobby, const Peer *peer, const Refusal *refusal)
{
    lobby_send(lobby, peer, &(Reply){REPLY_REFUSED, .refusal = *refusal});
}

void lobby_log(Lobby *lobby, const char *format, ...)
{
    char line[2 * sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    lobby->io.log(lobby->io.context, line);
}

void lobby_submit_job(Lobby *lobby, const StoreJob *job)
{
    StoreJob *copy = memory_uninitialized(sizeof *copy);
    *copy = *job;
    lobby->io.submit_job(lobby->io.context, copy);
}
