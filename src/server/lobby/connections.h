/* How a peer begins and ends. connections.c also has lobby_connect, lobby_disconnect, lobby_expel
 * and lobby_send_everyone_away. */
#pragma once

#include "server/lobby/state.h"

#define REPLACED_TEXT E_("this nickname has logged in from somewhere else")

/* Says goodbye, closes the connection, takes the peer out of its room, and frees it. */
void lobby_dismiss(Lobby *lobby, Peer *peer, const Refusal *why);

/* Gives a peer any place that an earlier login of the same person has, and dismisses that one. */
void lobby_replace_peer(Lobby *lobby, Peer *earlier, Peer *peer);
/* Dismisses it with a redirect in place of the goodbye. */
void lobby_redirect(Lobby *lobby, Peer *peer, const char *url, const char *code);
/* Dismisses a room's members and destroys it, but leaves it as it is in the store, for them to
 * find there. */
void lobby_give_up_room(Lobby *lobby, DirectoryEntry *entry, const char *message);

/* Disconnects or dismisses each peer whose deadline has passed. */
void lobby_time_out_peers(Lobby *lobby);
