#include "server/lobby/search_answers.h"

#include "server/lobby/connections.h"
#include "server/lobby/joining.h"
#include "server/lobby/output.h"
#include "server/lobby/routing.h"
#include "server/lobby/saves.h"
#include "server/lobby/search.h"
#include "server/lobby/welcome.h"
#include "server/rooms/resume.h"

#include <assert.h>
#include <string.h>

enum {
    RETRY_INTERVAL = 300,
    /* A client that cannot reach a room's node waits here for that node's lease to run out, which
     * costs less than logging in again and again. It waits for a whole term only if the
     * renewals have stopped. */
    MAX_WAIT_FOR_RENEWED_LEASE = 5 * SECOND / 2,
    MAX_WAIT_FOR_LEASE = 8 * SECOND,
    MAX_SEARCH_TIME = 4 * SECOND,
};

/* The saved members have no address until they are back. */
static Member *add_absent_peer(Lobby *lobby)
{
    Peer *peer = peers_add(&lobby->peers, NULL, address_table_acquire(&lobby->usage, (Ip){0}));
    peer->status = PEER_DROPPED;
    peer->deadline = lobby->now + (int64_t)SEAT_KEPT_SECONDS * SECOND;
    peer->member.address_load = &peer->usage->load;
    peer->member.address_levels = &peer->usage->levels;
    return &peer->member;
}

/* The room counts against the address of whoever has asked for it. */
static void load_room(Lobby *lobby, const RoomJob *job, AddressUsage *usage)
{
    SavedRoom saved;
    if (!saved_room_read(&saved, buffer_span(&job->state))) {
        return;
    }
    if (strcmp(room_code(saved.room), job->code) != 0) {
        saved_room_free(&saved);
        return;
    }

    Member *members[MAX_SEATS + MAX_SPECTATORS];
    assert(saved.member_count > 0);
    for (int i = 0; i < saved.member_count; i++) {
        members[i] = add_absent_peer(lobby);
        peer_of_member(members[i])->room = saved.room;
    }
    usage = usage ? usage : peer_of_member(members[0])->usage;
    Room *room = room_resume(&saved, &lobby->room_context, members, &usage->load, &usage->levels);
    directory_add(&lobby->directory, room, usage, job->stored_ownership);
    directory_find_entry(&lobby->directory, job->code)->save.levels = room_levels_key(room);
    route_room_output(lobby, room);
}

/* Takes the search from the peer, and lets its request go on with what this lobby has. */
static void go_on_here(Lobby *lobby, Peer *peer, int64_t stored_ownership)
{
    RoomSearch search = *peer->search;
    peer_end_search(peer);
    if (search.kind == REQUEST_HELLO) {
        welcome_peer(lobby, peer);
    } else {
        joining_finish(lobby, peer, &search, stored_ownership);
    }
}

/* A client that is turned away tries again, perhaps at another node. */
static void turn_away(Lobby *lobby, Peer *peer, const Error *why)
{
    peer_end_search(peer);
    if (peer->room) {
        lobby_refuse(lobby, peer, &(Refusal){REASON_OTHER, *why});
    } else {
        lobby_dismiss(lobby, peer, &(Refusal){REASON_UNAVAILABLE, *why});
    }
}

/* Without the store, only what cannot be mistaken for another room goes on. */
static void handle_failure(Lobby *lobby, Peer *peer)
{
    const RoomSearch *search = peer->search;
    bool names_room = search->kind == REQUEST_JOIN && search->join.code[0] != '\0';
    if (search->kind == REQUEST_HELLO ? peer->access.returning
                                      : names_room && lobby->role.in_fleet) {
        Error why;
        error_say(&why, "the server cannot look for that room just now; try again later");
        turn_away(lobby, peer, &why);
    } else {
        go_on_here(lobby, peer, 0);
    }
}

/* In a fleet that is being upgraded, another node can read it. */
static void handle_unreadable(Lobby *lobby, Peer *peer)
{
    Error why;
    error_say(&why, "room {room} was saved by a newer Bankshot than this server's",
              ARG("room", peer->search->code));
    lobby_log(lobby, "%s, or is damaged", why.text);
    bool is_login = peer->search->kind == REQUEST_HELLO;
    if (lobby->role.in_fleet && is_login && peer->access.returning) {
        turn_away(lobby, peer, &why);
    } else if (is_login) {
        go_on_here(lobby, peer, 0);
    } else {
        peer_end_search(peer);
        lobby_refuse(lobby, peer, &(Refusal){REASON_VERSION, why});
    }
}

static void handle_elsewhere(Lobby *lobby, Peer *peer, const RoomJob *job)
{
    RoomSearch *search = peer->search;
    bool leads_here = strcmp(job->node.url, lobby->role.address.url) == 0;
    bool may_be_dead = leads_here || (search->kind == REQUEST_HELLO && peer->access.node_failed);
    int wait = job->is_overdue ? MAX_WAIT_FOR_LEASE : MAX_WAIT_FOR_RENEWED_LEASE;
    if (job->is_own) {
        go_on_here(lobby, peer, 0);
    } else if (may_be_dead && lobby->now < search->began_at + wait) {
        search->retry_at = lobby->now + RETRY_INTERVAL;
        schedule_housekeeping(&lobby->schedule, search->retry_at);
    } else if (leads_here) {
        Error why;
        error_say(&why, "another node has that room, under the same --node-url");
        turn_away(lobby, peer, &why);
    } else {
        lobby_redirect(lobby, peer, job->node.url, job->code);
    }
}

static Peer *find_searcher(const Lobby *lobby, int search)
{
    Peer *peer = lobby->peers.first;
    while (peer && !(peer->search && peer->search->id == search)) {
        peer = peer->next;
    }
    return peer;
}

/* A room that has been taken is loaded even if nobody waits for it now, as others will be sent. */
void search_answers_take(Lobby *lobby, const RoomJob *job)
{
    if (lobby->suspended) {
        return;
    }
    Peer *peer = find_searcher(lobby, job->client_id);
    bool is_here =
        job->result == ROOM_JOB_HERE && !saves_has_closed(lobby, job->code, job->stored_ownership);
    if (is_here && job->state.size > 0 && !directory_find(&lobby->directory, job->code)) {
        load_room(lobby, job, peer ? peer->usage : NULL);
    }
    if (!peer) {
        return;
    }

    if (job->result == ROOM_JOB_FAILED) {
        handle_failure(lobby, peer);
    } else if (job->result == ROOM_JOB_UNREADABLE) {
        handle_unreadable(lobby, peer);
    } else if (job->result == ROOM_JOB_ELSEWHERE) {
        handle_elsewhere(lobby, peer, job);
    } else {
        go_on_here(lobby, peer, is_here ? job->stored_ownership : 0);
    }
}

/* Going on with one search may dismiss any peer, so the walk then starts again. */
void search_answers_update(Lobby *lobby)
{
    for (Peer *peer = lobby->peers.first; peer;) {
        const RoomSearch *search = peer->search;
        if (search && lobby->now >= search->asked_at + MAX_SEARCH_TIME) {
            handle_failure(lobby, peer);
            peer = lobby->peers.first;
            continue;
        }

        if (search && lobby->now >= search->retry_at) {
            search_ask(lobby, peer);
        } else if (search && search->retry_at != NEVER) {
            schedule_housekeeping(&lobby->schedule, search->retry_at);
        }
        peer = peer->next;
    }
}
