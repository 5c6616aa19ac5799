#include "server/lobby/routing.h"

#include "server/lobby/output.h"
#include "server/lobby/room_list.h"

#include <assert.h>
#include <stdio.h>

_Static_assert((int)MAX_SEATS <= (int)MAX_ROUND_ACCOUNTS, "a job holds the account of every seat");

static void store_results(Lobby *lobby, AccountResults results)
{
    if (results.count == 0) {
        return;
    }

    StoreJob job = {.kind = JOB_ROUND, .round = {results.game->name, results.count}};
    job.round.id = results.round_id;
    for (int i = 0; i < results.count; i++) {
        job.round.accounts[i] = results.accounts[i];
        job.round.won[i] = results.won[i];
        job.round.sides[i] = results.sides[i];
        job.round.idle[i] = results.idle[i];
        job.round.program[i] = results.program[i];
    }
    lobby_submit_job(lobby, &job);
}

static void return_to_lobby(Lobby *lobby, Peer *peer)
{
    peer->room = NULL;
    room_list_send(lobby, peer);
}

/* Someone who has gone on to another room is left in peace. */
static void invite_back(Lobby *lobby, const Room *room, const uint8_t login[MEMBER_LOGIN_SIZE])
{
    const Peer *peer = peers_find_by_login(&lobby->peers, login);
    if (peer && !peer->room) {
        Reply reply = {REPLY_NOTICE, .notice.kind = NOTICE_INVITED_BACK};
        snprintf(reply.notice.name, NAME_SIZE, "%s", room_code(room));
        lobby_send(lobby, peer, &reply);
    }
}

static void remove_room(Lobby *lobby, Room *room)
{
    const SaveRecord *record = &directory_find_entry(&lobby->directory, room_code(room))->save;
    if (record->is_sent) {
        RoomSave save = {
            .ownership = record->ownership, .replaces = record->replaces, .closed = true};
        snprintf(save.offer.code, sizeof save.offer.code, "%s", room_code(room));
        buffer_append(&lobby->unsaved.closed, &save, sizeof save);
        lobby_save_by(lobby, lobby->now);
    }
    directory_remove(&lobby->directory, room);
}

static void note_change(Lobby *lobby)
{
    if (lobby->role.keeps_rooms) {
        lobby_save_by(lobby, lobby->now);
    }
}

static void carry_out(Lobby *lobby, Room *room, const RoomEffect *effect)
{
    const RoomOutput *output = &lobby->room_context.output;
    switch (effect->kind) {
    case ROOM_EFFECT_SEND:
        lobby->io.send(effect->member->connection, room_output_payload(output, effect),
                       effect->lane);
        break;
    case ROOM_EFFECT_LOG:
        lobby->io.log(lobby->io.context, (const char *)room_output_payload(output, effect).data);
        break;
    case ROOM_EFFECT_WAKE:
        schedule_housekeeping(&lobby->schedule, effect->time);
        break;
    case ROOM_EFFECT_LISTING_CHANGED:
        if (!lobby->role.in_fleet) {
            room_list_mark_changed(lobby);
        }
        break;
    case ROOM_EFFECT_CHANGED:
        note_change(lobby);
        break;
    case ROOM_EFFECT_MATCH_STARTED:
        schedule_add_match(&lobby->schedule, lobby->now);
        break;
    case ROOM_EFFECT_MATCH_ENDED:
        schedule_remove_match(&lobby->schedule);
        break;
    case ROOM_EFFECT_ROUND_ENDED:
        lobby->rounds++;
        note_change(lobby);
        store_results(lobby, room_output_results(output, effect));
        break;
    case ROOM_EFFECT_SNAPSHOT_SENT:
        lobby->snapshots++;
        break;
    case ROOM_EFFECT_MEMBER_LEFT:
        return_to_lobby(lobby, peer_of_member(effect->member));
        break;
    case ROOM_EFFECT_READMITTED:
        invite_back(lobby, room, room_output_payload(output, effect).data);
        break;
    case ROOM_EFFECT_CLOSED:
        remove_room(lobby, room);
        break;
    }
}

void route_room_effects(Lobby *lobby, Room *room)
{
    RoomOutput *output = &lobby->room_context.output;
    assert(output->count > 0);
    const RoomEffect *end = output->effects + output->count;
    for (const RoomEffect *effect = output->effects; effect < end; effect++) {
        carry_out(lobby, room, effect);
    }
    room_output_clear(output);
}
