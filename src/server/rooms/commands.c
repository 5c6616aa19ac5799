#include "server/rooms/commands.h"

#include "server/names/user_text.h"
#include "server/rooms/download.h"
#include "server/rooms/host.h"
#include "server/rooms/host_commands.h"
#include "server/rooms/idle.h"
#include "server/rooms/match.h"
#include "server/rooms/members.h"
#include "server/rooms/notices.h"
#include "server/rooms/phase.h"
#include "server/rooms/seating.h"
#include "server/rooms/stream.h"
#include "server/rooms/teams.h"
#include "server/rooms/upload.h"

#include <assert.h>
#include <string.h>

enum {
    CHAT_BURST = 5,
    CHAT_PERIOD = 5 * SECOND
};

typedef struct RoomCommandType {
    /* To refuse, it changes nothing that the members see, sets the error and returns false. */
    bool (*run)(const RoomCommand *command, Error *error);
    bool host_only;
    bool between_matches_only;
    bool changes_view; /* room_mark_changed is called after it succeeds */
    bool automatic;    /* a client sends it by itself, so it does not show that anyone is there */
    Reason reason;     /* of a refusal */
} RoomCommandType;

static bool run_input(const RoomCommand *command, Error *error)
{
    (void)error;
    room_stream_receive_input(command->room, command->sender, &command->request->input,
                              command->lane);
    return true;
}

static bool run_snapshot(const RoomCommand *command, Error *error)
{
    (void)error;
    RoomContext *context = command->context;
    command->sender->wants_snapshot = true;
    if (!command->room->playing) {
        room_output_add(&context->output, (RoomEffect){ROOM_EFFECT_WAKE, .time = context->now});
    }
    return true;
}

static bool run_recording(const RoomCommand *command, Error *error)
{
    (void)error;
    Member *sender = command->sender;
    sender->wants_recording = sender->recording_sent < sender->recording_size;
    return true;
}

static bool run_level_wanted(const RoomCommand *command, Error *error)
{
    (void)error;
    download_note_wanted(command->room, command->context, command->sender,
                         command->request->wanted);
    return true;
}

static bool run_level_piece(const RoomCommand *command, Error *error)
{
    (void)error;
    upload_receive(command->room, command->context, command->sender, command->request->piece);
    return true;
}

static bool run_leave(const RoomCommand *command, Error *error)
{
    (void)error;
    room_leave(command->room, command->context, command->sender);
    return true;
}

static bool run_sit(const RoomCommand *command, Error *error)
{
    (void)error;
    members_set_seats(command->room, command->context, command->sender, command->request->number);
    return true;
}

static bool run_chat(const RoomCommand *command, Error *error)
{
    Room *room = command->room;
    Member *sender = command->sender;
    if (!rate_limit_take(&sender->chat, CHAT_BURST, CHAT_PERIOD, command->context->now)) {
        return error_say(error, "you are chatting too fast; wait a moment");
    }
    int seat = seating_find(room, sender, 0);
    Reply reply = {REPLY_CHAT,
                   .chat = {seat, .color = seat != NO_SEAT ? room->seats[seat].color : 0,
                            .person = room_visitor(room, sender)->person}};
    if (!user_text_clean(NC_("kind of text", "a chat line"), command->request->chat,
                         CHAT_CHARACTERS, reply.chat.text, error)) {
        return false;
    }

    memcpy(reply.chat.name, sender->name, NAME_SIZE);
    room_broadcast(room, command->context, &reply);

    /* In a crowd, the view names those who have spoken last. */
    if (seat == NO_SEAT && seating_spectators(room) > MAX_NAMED_SPECTATORS) {
        sender->stay.spoke_at = command->context->now;
        room_mark_changed(room, command->context);
    }
    return true;
}

static bool run_active(const RoomCommand *command, Error *error)
{
    (void)command;
    (void)error;
    return true;
}

static bool run_away(const RoomCommand *command, Error *error)
{
    (void)error;
    command->sender->stay.away = true;
    return true;
}

/* A match that is over already is no error. The host's word also holds the next one back. */
static bool run_end_match(const RoomCommand *command, Error *error)
{
    Room *room = command->room;
    Member *sender = command->sender;
    bool wanted = command->request->number != 0;
    if (!room->playing) {
        return true;
    }
    if (sender == room->host && wanted) {
        room->held = true;
        room_match_end(room, command->context, ENDING_BY_HOST);
        return true;
    }
    if (sender->seats == 0) {
        return error_say(error, "only players may vote to end the match");
    }

    if (wanted && !sender->stay.voted) {
        room_notify_deed(room, command->context, NOTICE_VOTED, sender);
    }
    sender->stay.voted = wanted;
    return true;
}

static bool find_own_seat(const RoomCommand *command, int *seat, Error *error)
{
    *seat = seating_find(command->room, command->sender, command->request->choice.slot);
    return *seat != NO_SEAT || error_say(error, "take a seat first");
}

static bool run_team(const RoomCommand *command, Error *error)
{
    int seat;
    int team = command->request->choice.value;
    if (!find_own_seat(command, &seat, error)) {
        return false;
    }
    if (team >= room_teams(command->room)) {
        return error_say(error, "these rules have no such team");
    }
    if (!teams_join(command->room, seat, team)) {
        room_notify_deed(command->room, command->context, NOTICE_WANTS_TO_SWAP, command->sender);
    }
    return true;
}

static bool run_color(const RoomCommand *command, Error *error)
{
    int seat;
    return find_own_seat(command, &seat, error) &&
           (teams_choose_color(command->room, seat, command->request->choice.value) ||
            error_say(error, "someone else has that colour; choose another"));
}

static const RoomCommandType COMMAND_TYPES[REQUEST_KINDS] = {
    [REQUEST_INPUT] = {run_input, .automatic = true},
    [REQUEST_SNAPSHOT] = {run_snapshot, .automatic = true},
    [REQUEST_RECORDING] = {run_recording, .automatic = true},
    [REQUEST_LEVEL_WANTED] = {run_level_wanted, .automatic = true},
    [REQUEST_LEVEL_PIECE] = {run_level_piece, .automatic = true},
    [REQUEST_ACTIVE] = {run_active},
    [REQUEST_AWAY] = {run_away, .changes_view = true, .automatic = true},
    [REQUEST_LEAVE] = {run_leave},
    [REQUEST_CHAT] = {run_chat},
    [REQUEST_SIT] = {run_sit},
    [REQUEST_END_MATCH] = {run_end_match, .changes_view = true},
    [REQUEST_TEAM] = {run_team, .between_matches_only = true, .changes_view = true},
    [REQUEST_COLOR] = {run_color, .between_matches_only = true, .changes_view = true},
    [REQUEST_KICK] = {host_kick, .host_only = true, .changes_view = true},
    [REQUEST_READMIT] = {host_readmit, .host_only = true, .changes_view = true},
    [REQUEST_LOCK] = {host_lock, .host_only = true, .changes_view = true},
    [REQUEST_CONFIGURE] = {host_configure, .host_only = true, .between_matches_only = true,
                           .changes_view = true},
    [REQUEST_PLAYLIST] = {host_offer_playlist, .host_only = true, .between_matches_only = true,
                          .changes_view = true, .reason = REASON_LEVEL},
    [REQUEST_SKIP_LEVEL] = {host_skip_level, .host_only = true, .between_matches_only = true,
                            .changes_view = true},
    [REQUEST_SET_BOT] = {host_set_bot, .host_only = true, .between_matches_only = true,
                         .changes_view = true},
    [REQUEST_HOLD] = {host_hold, .host_only = true, .between_matches_only = true,
                      .changes_view = true},
    [REQUEST_START] = {host_start, .host_only = true, .between_matches_only = true,
                       .changes_view = true},
    [REQUEST_SHUFFLE] = {host_shuffle, .host_only = true, .between_matches_only = true,
                         .changes_view = true},
};

static bool is_allowed(const RoomCommandType *type, const RoomCommand *command, Error *error)
{
    if (type->host_only && command->sender != command->room->host) {
        return error_say(error, "only the room's host may do that");
    }
    if (type->between_matches_only && command->room->playing) {
        return error_say(error, "that has to wait until the match is over");
    }
    return true;
}

void room_handle_command(Room *room, RoomContext *context, Member *member, const Request *request,
                         Lane lane)
{
    const RoomCommandType *type = &COMMAND_TYPES[request->kind];
    assert(type->run && members_contain(room, member));
    if (!type->automatic) {
        idle_note_activity(room, member, context->now);
        if (member->stay.away) {
            host_welcome_back(room, context, member);
        }
    }

    RoomCommand command = {room, context, member, request, lane};
    Error error;
    if (!is_allowed(type, &command, &error) || !type->run(&command, &error)) {
        room_output_reply(&context->output, member,
                          &(Reply){REPLY_REFUSED, .refusal = {type->reason, error}});
    } else if (type->changes_view) {
        room_mark_changed(room, context);
    }
}
