#include "server/lobby/saves.h"

#include "server/lobby/connections.h"
#include "server/lobby/output.h"
#include "server/rooms/save.h"

#include <string.h>

enum {
    /* How fast one room's changes may write to the store. */
    SAVED_BYTES_A_MILLISECOND = 32,
    MAX_WAIT_FOR_STORE = 5 * SECOND,
    /* A player who waits in order to leave must be gone before the next round counts for them. */
    MAX_WAIT_IN_A_MATCH = INTERMISSION_TICKS * TICK_MILLISECONDS - SECOND / 2,
    /* Any batch renews a node's lease, and keeps a lone server's rooms from expiring. */
    LEASE_INTERVAL = SECOND,
    ALIVE_INTERVAL = MINUTE,
};

int64_t lobby_saves_due_at(const Lobby *lobby)
{
    return lobby->unsaved.due_at;
}

static void list_accounts(const Room *room, Buffer *accounts)
{
    const Member *member;
    for (int i = 0; (member = room_member(room, i)); i++) {
        if (member->account) {
            buffer_append(accounts, &member->account, sizeof member->account);
        }
    }
}

static void free_save(RoomSave *save)
{
    buffer_free(&save->state);
    buffer_free(&save->levels);
    buffer_free(&save->accounts);
}

/* Some changes, such as a new round trip, leave what is stored as it was. */
static void add_room(Lobby *lobby, DirectoryEntry *entry, Buffer *rooms)
{
    SaveRecord *record = &entry->save;
    RoomSave save = {directory_offer(entry->room), record->ownership, record->replaces};
    room_save(entry->room, lobby->suspended, &save.state);
    list_accounts(entry->room, &save.accounts);

    Hash contents = hash_add_bytes(save.offer.on_offer, save.state.data, save.state.size);
    Hash accounts = hash_add_bytes(HASH_START, save.accounts.data, save.accounts.size);
    save.accounts_changed = record->is_due || accounts != record->accounts;
    record->revision = room_revision(entry->room);
    record->rounds = room_rounds(entry->room);
    if (!record->is_due && contents == record->contents) {
        free_save(&save);
        return;
    }

    Hash levels = room_levels_key(entry->room);
    save.levels_changed = levels != record->levels;
    if (save.levels_changed) {
        room_save_levels(entry->room, &save.levels);
    }

    record->is_due = false;
    record->levels = levels;
    record->is_sent = true;
    record->contents = contents;
    record->accounts = accounts;
    record->rests_until =
        lobby->now + (int64_t)(save.state.size + save.levels.size) / SAVED_BYTES_A_MILLISECOND;
    buffer_append(rooms, &save, sizeof save);
}

static void gather_rooms(Lobby *lobby, Buffer *rooms)
{
    for (int i = 0; i < lobby->directory.count; i++) {
        DirectoryEntry *entry = &lobby->directory.entries[i];
        const SaveRecord *record = &entry->save;
        bool has_changed = record->revision != room_revision(entry->room);
        if (lobby->suspended || record->is_due || record->rounds != room_rounds(entry->room) ||
            (has_changed && lobby->now >= record->rests_until)) {
            add_room(lobby, entry, rooms);
        } else if (has_changed) {
            lobby_save_by(lobby, record->rests_until);
        }
    }
}

static void gather_peers(const Lobby *lobby, Buffer *logins)
{
    for (Peer *peer = lobby->peers.first; peer; peer = peer->next) {
        PeerSaves *saves = &peer->saves;
        if (saves->login == STEP_WANTED && peer->status == PEER_ONLINE) {
            saves->login = STEP_UNDER_WAY;
            buffer_append(logins, &peer->member.account, sizeof peer->member.account);
        }
        saves->rounds = saves->rounds == STEP_WANTED ? STEP_UNDER_WAY : saves->rounds;
    }
}

/* The closed rooms come first, since a new one may have the code of one of them. */
void lobby_gather_saves(Lobby *lobby, Saves *saves)
{
    Unsaved unsaved = lobby->unsaved;
    lobby->unsaved = (Unsaved){NEVER, .is_under_way = true, .is_awaited = unsaved.has_peers};
    *saves = (Saves){.rooms = unsaved.closed, .gathered_at = lobby->now};
    if (lobby->role.keeps_rooms) {
        gather_rooms(lobby, &saves->rooms);
    }
    if (lobby->role.in_fleet || (lobby->role.keeps_rooms && lobby->directory.count > 0)) {
        lobby_save_by(lobby, lobby->now + (lobby->role.in_fleet ? LEASE_INTERVAL : ALIVE_INTERVAL));
    }
    if (unsaved.has_peers) {
        gather_peers(lobby, &saves->logins);
    }

    saves->writes = (StoreWrites){
        .rooms = (RoomSave *)saves->rooms.data,
        .room_count = BUFFER_COUNT(&saves->rooms, RoomSave),
        .logins = (const int64_t *)saves->logins.data,
        .login_count = BUFFER_COUNT(&saves->logins, int64_t),
        .load = lobby->connections,
        .releases = lobby->suspended,
    };
}

static void finish_room(Lobby *lobby, const RoomSave *save, bool succeeded)
{
    if (save->closed && !succeeded) {
        buffer_append(&lobby->unsaved.closed, save, sizeof *save);
    }
    DirectoryEntry *entry = directory_find_entry(&lobby->directory, save->offer.code);
    if (save->closed || !entry || entry->save.ownership != save->ownership) {
        return;
    }

    if (!succeeded) {
        entry->save.is_due = true;
        entry->save.levels = save->levels_changed ? 0 : entry->save.levels;
    } else if (save->lost) {
        lobby_log(lobby, "room %s has gone to another node", save->offer.code);
        lobby_give_up_room(lobby, entry, E_("the room has moved to another node"));
    } else {
        entry->save.replaces = save->ownership;
    }
}

static void log_final_ticks(Lobby *lobby)
{
    for (int i = 0; lobby->role.keeps_rooms && i < lobby->directory.count; i++) {
        const Room *room = lobby->directory.entries[i].room;
        if (room_is_playing(room)) {
            lobby_log(lobby, "room %s is saved at tick %d", room_code(room),
                      room_tick_number(room));
        }
    }
}

static void tell_of_rounds(Lobby *lobby, Peer *peer, bool saved)
{
    peer->saves.rounds = STEP_NONE;
    lobby_send(lobby, peer, &(Reply){REPLY_SAVED, .saved = saved});
}

static void finish_peers(Lobby *lobby, bool succeeded)
{
    for (Peer *peer = lobby->peers.first; peer; peer = peer->next) {
        if (peer->saves.login == STEP_UNDER_WAY) {
            peer->saves.login = succeeded ? STEP_DONE : STEP_WANTED;
            lobby->unsaved.has_peers |= !succeeded;
        }
        if (peer->saves.rounds == STEP_UNDER_WAY) {
            tell_of_rounds(lobby, peer, succeeded);
        }
    }
}

/* One whose login here is not yet saved is newer than what the store knows. */
static void dismiss_replaced(Lobby *lobby, int64_t account)
{
    for (Peer *peer = lobby->peers.first, *next; peer; peer = next) {
        next = peer->next;
        if (peer->member.account == account && peer->saves.login == STEP_DONE) {
            lobby_dismiss(lobby, peer, REFUSAL(REASON_REPLACED, REPLACED_TEXT));
        }
    }
}

/* A save is the way to find out whether a room is still this node's. */
static void doubt_all_rooms(Lobby *lobby)
{
    for (int i = 0; i < lobby->directory.count; i++) {
        lobby->directory.entries[i].save.is_due = true;
        lobby_save_by(lobby, lobby->now);
    }
}

void lobby_finish_saves(Lobby *lobby, Saves *saves, bool succeeded)
{
    StoreWrites *writes = &saves->writes;
    for (int i = 0; i < writes->room_count; i++) {
        finish_room(lobby, &writes->rooms[i], succeeded);
        free_save(&writes->rooms[i]);
    }
    if (succeeded && writes->releases) {
        log_final_ticks(lobby);
    }
    if (lobby->unsaved.is_awaited) {
        finish_peers(lobby, succeeded);
    }
    lobby->unsaved.is_under_way = lobby->unsaved.is_awaited = false;
    lobby->woke_at = saves->gathered_at >= lobby->woke_at ? 0 : lobby->woke_at;

    if (!succeeded) {
        lobby_save_by(lobby, lobby->now);
    } else if (writes->lease_lapsed) {
        doubt_all_rooms(lobby);
    }
    for (int i = 0; succeeded && i < BUFFER_COUNT(&writes->replaced, int64_t); i++) {
        dismiss_replaced(lobby, ((const int64_t *)writes->replaced.data)[i]);
    }

    buffer_free(&writes->replaced);
    buffer_free(&saves->rooms);
    buffer_free(&saves->logins);
    *saves = (Saves){0};
}

bool saves_hold_matches(Lobby *lobby)
{
    if (lobby->role.in_fleet && lobby->schedule.matches > 0 &&
        lobby->now - lobby->schedule.tick_at > LEASE_MILLISECONDS - 2 * LEASE_INTERVAL) {
        lobby->woke_at = lobby->now;
        doubt_all_rooms(lobby);
    }
    return lobby->woke_at != 0;
}

static bool has_gathered_rounds(const Lobby *lobby, const Room *room)
{
    const SaveRecord *record = &directory_find_entry(&lobby->directory, room_code(room))->save;
    return !record->is_due && record->rounds == room_rounds(room);
}

void saves_await(Lobby *lobby, Peer *peer)
{
    bool plays = peer->room && peer->member.seats && room_is_playing(peer->room);
    peer->saves.rounds_due_at = lobby->now + (plays ? MAX_WAIT_IN_A_MATCH : MAX_WAIT_FOR_STORE);
    schedule_housekeeping(&lobby->schedule, peer->saves.rounds_due_at);
    if (!peer->room || !has_gathered_rounds(lobby, peer->room)) {
        peer->saves.rounds = STEP_WANTED;
        lobby->unsaved.has_peers = true;
        lobby_save_by(lobby, lobby->now);
    } else if (lobby->unsaved.is_under_way) {
        peer->saves.rounds = STEP_UNDER_WAY;
        lobby->unsaved.is_awaited = true;
    } else {
        tell_of_rounds(lobby, peer, true);
    }
}

void saves_time_out_peers(Lobby *lobby)
{
    for (Peer *peer = lobby->peers.first; peer; peer = peer->next) {
        if (peer->saves.rounds != STEP_NONE && lobby->now >= peer->saves.rounds_due_at) {
            tell_of_rounds(lobby, peer, false);
        } else if (peer->saves.rounds != STEP_NONE) {
            schedule_housekeeping(&lobby->schedule, peer->saves.rounds_due_at);
        }
    }
}

void saves_note_login(Lobby *lobby, Peer *peer)
{
    if (lobby->role.in_fleet && peer->member.account && !peer->access.account_only) {
        peer->saves.login = STEP_WANTED;
        lobby->unsaved.has_peers = true;
        lobby_save_by(lobby, lobby->now);
    }
}

bool saves_has_closed(const Lobby *lobby, const char *code, int64_t ownership)
{
    const RoomSave *closed = (const RoomSave *)lobby->unsaved.closed.data;
    for (int i = 0; i < BUFFER_COUNT(&lobby->unsaved.closed, RoomSave); i++) {
        if ((closed[i].ownership == ownership || closed[i].replaces == ownership) &&
            strcmp(closed[i].offer.code, code) == 0) {
            return true;
        }
    }
    return false;
}
