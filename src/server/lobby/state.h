/* The state of a lobby. Only the files of this folder include it; others use lobby.h. */
#pragma once

#include "server/lobby/access.h"
#include "server/lobby/directory.h"
#include "server/lobby/lobby.h"
#include "server/lobby/peers.h"
#include "server/lobby/store_cache.h"

/* What the lobby has yet to give its store; see saves.h. */
typedef struct Unsaved {
    int64_t due_at; /* may be NEVER */
    bool has_peers; /* some peer waits for the next batch */
    bool is_under_way;
    bool is_awaited; /* some peer waits for that one */
    Buffer closed;   /* of RoomSave: rooms that have closed here, and are still in the store */
} Unsaved;

struct Lobby {
    LobbyIo io;
    NodeRole role;
    bool suspended;
    Rules limits;
    InvitationAddresses addresses;
    Access access;
    int64_t now;
    Schedule schedule;

    PeerList peers;
    int connections;
    AddressTable usage;

    RoomDirectory directory;
    RoomContext room_context; /* its output is empty between calls to the lobby */
    bool list_is_stale;       /* the clients outside rooms have not been sent the latest change */
    int64_t list_sent_at;
    StoreCache stored;
    Unsaved unsaved;
    int64_t woke_at; /* from a long stall, if the store has not answered since; otherwise 0 */
    int last_search;
    int first_to_transfer; /* the room whose levels go first next time */

    Buffer encoded; /* the lobby's own latest message */
    int64_t rounds;
    int64_t snapshots;
    int64_t expelled;
};

static inline int lobby_limit(const Lobby *lobby, Limit limit)
{
    return lobby->limits.values[limit];
}

static inline void lobby_save_by(Lobby *lobby, int64_t time)
{
    lobby->unsaved.due_at = time < lobby->unsaved.due_at ? time : lobby->unsaved.due_at;
}
