#include "server/lobby/handshake.h"

#include "server/lobby/connections.h"

/* The limit on logins is taken here, before the work of a handshake. */
static void greet(Lobby *lobby, Peer *peer, ServerChannel *channel, Span greeting, Buffer *answer)
{
    int version = channel_read_version(greeting);
    int limit = lobby_limit(lobby, LIMIT_JOINS);
    if (version < 0) {
        lobby_expel(lobby, peer, VERBATIM("did not begin with a greeting"));
    } else if (version != PROTOCOL_VERSION) {
        Refusal refusal = refusal_of_version(PROTOCOL_VERSION, version);
        lobby_dismiss(lobby, peer, &refusal);
    } else if (!rate_limit_take(&peer->usage->logins, limit, MINUTE, lobby->now)) {
        lobby_dismiss(lobby, peer,
                      REFUSAL(REASON_LIMIT,
                              NP_("this server allows {count} login a minute from one address",
                                  "this server allows {count} logins a minute from one address"),
                              ARG("count", limit)));
    } else {
        peer->access.server_key = lobby->access.keys.public;
        peer->access.may_enrol = !lobby->access.keys_are_temporary;
        server_channel_greet(channel, &lobby->access.keys, answer);
    }
}

void lobby_receive_sealed(Lobby *lobby, Peer *peer, ServerChannel *channel, Buffer *message,
                          Buffer *answer)
{
    if (channel->stage == STAGE_GREETING) {
        greet(lobby, peer, channel, buffer_span(message), answer);
        return;
    }

    Span text;
    switch (server_channel_receive(channel, message, &text, answer)) {
    case CHANNEL_BROKEN:
        lobby_expel(lobby, peer,
                    channel->stage == STAGE_SEALED ? VERBATIM("sent a message with a broken seal")
                                                   : VERBATIM("failed the handshake"));
        break;
    case CHANNEL_STEPPED:
        break;
    case CHANNEL_OPENED:
        peer->access.key = channel->client;
        peer->status = PEER_SEALED;
        break;
    case CHANNEL_MESSAGE:
        lobby_receive(lobby, peer, text, LANE_RELIABLE);
        break;
    }
}
