#include "server/lobby/search.h"

#include "base/memory.h"
#include "server/lobby/output.h"
#include "server/rooms/save.h"

#include <stdio.h>

_Static_assert((int)CODE_SIZE == (int)STORED_CODE_SIZE, "the store keeps room codes");

static bool can_read(Span state)
{
    SavedRoom saved;
    bool readable = saved_room_read(&saved, state);
    if (readable) {
        saved_room_free(&saved);
    }
    return readable;
}

static bool may_create(const Lobby *lobby, const Peer *peer)
{
    const RoomSearch *search = peer->search;
    return search->join.create && !missing_any(&search->missing) &&
           peer->usage->rooms < lobby_limit(lobby, LIMIT_ROOMS);
}

void search_ask(Lobby *lobby, Peer *peer)
{
    RoomSearch *search = peer->search;
    const Join *join = &search->join;
    bool is_first_node = join->redirected[0] == '\0';
    lobby->last_search = lobby->last_search % (INT32_MAX - 1) + 1;
    search->id = lobby->last_search;
    search->asked_at = lobby->now;
    search->retry_at = NEVER;

    StoreJob job = {.kind = JOB_ROOM,
                    .room = {search->id, .claims = lobby->role.in_fleet, .can_read = can_read}};
    RoomJob *room = &job.room;
    if (room->claims && may_create(lobby, peer)) {
        room->reserves = true;
        room->may_place = is_first_node;
        room->offer = directory_offer_for(join);
    }
    if (search->kind == REQUEST_QUICK_MATCH && is_first_node && join->offer.count == 0) {
        room->quick = true;
        room->seats = join->seats;
        snprintf(room->avoid, sizeof room->avoid, "%s", join->code);
        snprintf(room->offer.game, sizeof room->offer.game, "%s", join->settings.game->name);
    }
    snprintf(room->code, sizeof room->code, "%s", search->code);
    snprintf(room->offer.code, sizeof room->offer.code, "%s", search->code);
    lobby_submit_job(lobby, &job);
}

static void begin(Lobby *lobby, Peer *peer, RoomSearch search, const char *code)
{
    search.began_at = lobby->now;
    snprintf(search.code, sizeof search.code, "%s", code);
    peer_end_search(peer);
    peer->search = memory_uninitialized(sizeof search);
    *peer->search = search;
    search_ask(lobby, peer);
}

void search_for_place(Lobby *lobby, Peer *peer, const char *code)
{
    peer->status = PEER_LOGGING_IN;
    begin(lobby, peer, (RoomSearch){.kind = REQUEST_HELLO}, code);
}

void search_for_request(Lobby *lobby, Peer *peer, const Request *request, const char *code)
{
    begin(lobby, peer,
          (RoomSearch){.kind = request->kind, .join = request->join, .missing = request->missing},
          code);
}
