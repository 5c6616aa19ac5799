#include "server/lobby/joining.h"

#include "base/text.h"
#include "server/lobby/connections.h"
#include "server/lobby/invitations.h"
#include "server/lobby/output.h"
#include "server/lobby/routing.h"
#include "server/lobby/search.h"
#include "server/names/user_text.h"
#include "server/rooms/playlist.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* A room that is given no name is named after its creator. */
static bool choose_name(const Peer *peer, const char *asked, char name[NAME_SIZE], Error *error)
{
    if (asked[0] != '\0') {
        return user_text_clean(NC_("kind of text", "a room's name"), asked, NAME_CHARACTERS, name,
                               error);
    }

    char owner[NAME_SIZE];
    text_copy_line(owner, sizeof owner, peer->member.name,
                   NAME_CHARACTERS - (int)strlen(ROOM_SUFFIX));
    snprintf(name, NAME_SIZE, "%s" ROOM_SUFFIX, owner);
    return true;
}

/* Returns NULL if the peer has been refused. */
static Room *create_room(Lobby *lobby, Peer *peer, const RoomSearch *search,
                         int64_t stored_ownership)
{
    const Join *join = &search->join;
    RoomSettings settings = join->settings;
    Error error;
    if (missing_any(&search->missing)) {
        error_server_lacks(&error, &search->missing);
        lobby_refuse(lobby, peer, &(Refusal){REASON_VERSION, error});
        return NULL;
    }
    if (peer->usage->rooms >= lobby_limit(lobby, LIMIT_ROOMS)) {
        lobby_refuse(lobby, peer,
                     REFUSAL(REASON_LIMIT,
                             NP_("this server allows {count} room from one address",
                                 "this server allows {count} rooms from one address"),
                             ARG("count", lobby_limit(lobby, LIMIT_ROOMS))));
        return NULL;
    }
    if (!choose_name(peer, join->settings.name, settings.name, &error)) {
        lobby_refuse(lobby, peer, &(Refusal){REASON_OTHER, error});
        return NULL;
    }
    if (!playlist_is_allowed(&join->offer, &lobby->room_context.budget, &peer->usage->levels,
                             &error)) {
        lobby_refuse(lobby, peer, &(Refusal){REASON_LEVEL, error});
        return NULL;
    }

    Room *room = room_create(&lobby->room_context, search->code, &settings,
                             join->seeded ? &join->seed : NULL);
    if (search->kind == REQUEST_QUICK_MATCH) {
        room_make_quick(room);
    }
    if (join->offer.count > 0) {
        room_expect_levels(room, &lobby->room_context, &join->offer, &peer->usage->levels);
    }
    directory_add(&lobby->directory, room, peer->usage, stored_ownership);
    route_room_output(lobby, room);
    return room;
}

/* Returns false if the peer has been refused. */
static bool take_join_limit(Lobby *lobby, Peer *peer)
{
    int limit = lobby_limit(lobby, LIMIT_JOINS);
    bool allowed = rate_limit_take(&peer->usage->joins, limit, MINUTE, lobby->now);
    if (!allowed) {
        lobby_refuse(lobby, peer,
                     REFUSAL(REASON_LIMIT,
                             NP_("this server allows {count} join a minute from one address",
                                 "this server allows {count} joins a minute from one address"),
                             ARG("count", limit)));
    }
    return allowed;
}

static void move_into(Lobby *lobby, Peer *peer, Room *room, int seats)
{
    if (peer->room) {
        room_leave(peer->room, &lobby->room_context, &peer->member);
        route_room_output(lobby, peer->room);
    }

    assert(!peer->room);
    Peer *earlier = peers_find_in_room(room, peer->member.identity.login);
    peer->room = room;
    invitation_send(lobby, peer);
    if (earlier) {
        lobby_replace_peer(lobby, earlier, peer);
        room_send_state(room, &lobby->room_context, &peer->member);
    } else {
        room_join(room, &lobby->room_context, &peer->member, seats);
    }
    route_room_output(lobby, room);
}

static void join_existing(Lobby *lobby, Peer *peer, Room *room, int seats)
{
    Refusal refusal;
    if (room == peer->room) {
        room_set_seats(room, &lobby->room_context, &peer->member, seats);
        route_room_output(lobby, room);
    } else if (!peers_find_in_room(room, peer->member.identity.login) &&
               !room_admits(room, &peer->member, seats, &refusal)) {
        lobby_refuse(lobby, peer, &refusal);
    } else {
        move_into(lobby, peer, room, seats);
    }
}

/* Whoever brings levels wants a room of their own. */
static Room *find_quick_match(const Lobby *lobby, const Peer *peer, const Join *join)
{
    return join->offer.count > 0
               ? NULL
               : directory_quick_match(&lobby->directory, join, &peer->member, peer->room);
}

void joining_finish(Lobby *lobby, Peer *peer, const RoomSearch *search, int64_t stored_ownership)
{
    RoomSearch made = *search;
    const Join *join = &search->join;
    Room *room = directory_find(&lobby->directory, search->code);
    if (search->kind == REQUEST_QUICK_MATCH) {
        if (room) {
            directory_new_code(&lobby->directory, made.code);
            stored_ownership = 0;
        }
        room = find_quick_match(lobby, peer, join);
    }

    if (room) {
        join_existing(lobby, peer, room, join->seats);
    } else if (!join->create) {
        lobby_refuse(lobby, peer,
                     REFUSAL(REASON_NO_SUCH_ROOM, "there is no room {room} on this server",
                             ARG("room", search->code)));
    } else if ((room = create_room(lobby, peer, &made, stored_ownership))) {
        move_into(lobby, peer, room, join->seats);
    }
}

/* A room with no code yet gets the one that another node has reserved for it, or a random one. No
 * saved room has that, so a lone server need not ask its store. */
static void begin_joining(Lobby *lobby, Peer *peer, const Request *request, const char *code,
                          bool is_here)
{
    RoomSearch search = {.kind = request->kind, .join = request->join, .missing = request->missing};
    Error ignored;
    bool is_named =
        room_code_parse(code[0] != '\0' ? code : request->join.redirected, search.code, &ignored);
    if (!is_named) {
        directory_new_code(&lobby->directory, search.code);
    }

    is_here |= directory_find(&lobby->directory, search.code) != NULL;
    if (!is_here && lobby->role.keeps_rooms && (is_named || lobby->role.in_fleet)) {
        search_for_request(lobby, peer, request, search.code);
    } else {
        peer_end_search(peer);
        joining_finish(lobby, peer, &search, 0);
    }
}

void joining_by_code(Lobby *lobby, Peer *peer, const Request *request)
{
    const Join *join = &request->join;
    char code[CODE_SIZE] = "";
    Error error;
    if ((join->code[0] != '\0' || !join->create) && !room_code_parse(join->code, code, &error)) {
        lobby_refuse(lobby, peer, &(Refusal){REASON_OTHER, error});
    } else if (take_join_limit(lobby, peer)) {
        begin_joining(lobby, peer, request, code, false);
    }
}

void joining_by_quick_match(Lobby *lobby, Peer *peer, const Request *request)
{
    Request listed = *request;
    listed.join.settings.listed = true;
    if (take_join_limit(lobby, peer)) {
        bool is_here = !request->join.settings.game || find_quick_match(lobby, peer, &listed.join);
        begin_joining(lobby, peer, &listed, "", is_here);
    }
}
