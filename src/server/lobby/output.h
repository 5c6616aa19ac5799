/* What the lobby itself sends out through its LobbyIo: replies, log lines and store jobs. */
#pragma once

#include "server/lobby/state.h"

/* Encodes a reply once, for lobby_send_encoded to send any number of times. */
void lobby_encode(Lobby *lobby, Reply *reply);
/* Both use the reliable lane, and do nothing if the peer has no connection. */
void lobby_send_encoded(Lobby *lobby, const Peer *peer);
void lobby_send(Lobby *lobby, const Peer *peer, Reply *reply);

/* Tells the peer that its request cannot be met. The connection stays open. */
void lobby_refuse(Lobby *lobby, const Peer *peer, const Refusal *refusal);

void lobby_log(Lobby *lobby, const char *format, ...) PRINTF_LIKE(2);
/* Submits a copy of the job. */
void lobby_submit_job(Lobby *lobby, const StoreJob *job);
