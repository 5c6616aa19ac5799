#include "net/messages.h"

#include <string.h>

bool error_server_lacks(Error *error, const Missing *missing)
{
    return error_say(
        error,
        "this server does not have {cause}; choose another game or other rules, or ask its host to update it",
        ARG_CAUSE(missing));
}

static void code_join(Codec codec, Join *join, Missing *missing)
{
    codec_string(codec, join->code, CODE_SIZE);
    codec_string(codec, join->redirected, CODE_SIZE);
    codec_int(codec, &join->seats, 0, MAX_SEATS);
    codec_bool(codec, &join->create);
    if (join->create) {
        code_room_settings(codec, &join->settings, ALL_GAMES, missing);
        codec_bool(codec, &join->seeded);
        codec_u64(codec, &join->seed);
        codec_require(codec, join->seed <= INT64_MAX);
        code_playlist_offer(codec, &join->offer, missing);
    }
}

static void code_ping(Codec codec, Ping *ping)
{
    codec_u32(codec, &ping->stamp);
    codec_int(codec, &ping->round_trip, 0, MAX_PING);
}

static void code_request(Codec codec, Request *request)
{
    request->kind = (RequestKind)codec_choice(codec, (int)request->kind, REQUEST_KINDS);
    switch (request->kind) {
    case REQUEST_HELLO:
        code_hello(codec, &request->hello);
        break;
    case REQUEST_ACCOUNT:
        code_account_request(codec, &request->account);
        break;
    case REQUEST_INPUT:
        code_input(codec, &request->input);
        break;
    case REQUEST_PING:
        code_ping(codec, &request->ping);
        break;
    case REQUEST_LEADERBOARD:
        code_game(codec, &request->game, ALL_GAMES, &request->missing);
        break;
    case REQUEST_JOIN:
    case REQUEST_QUICK_MATCH:
        code_join(codec, &request->join, &request->missing);
        codec_require(codec, request->kind == REQUEST_JOIN || request->join.create);
        break;
    case REQUEST_SIT:
    case REQUEST_HOLD:
    case REQUEST_END_MATCH:
    case REQUEST_LOCK:
        codec_int(codec, &request->number, 0, INT32_MAX);
        break;
    case REQUEST_KICK:
    case REQUEST_READMIT:
        codec_u64(codec, &request->person);
        break;
    case REQUEST_TEAM:
    case REQUEST_COLOR:
        codec_int(codec, &request->choice.slot, 0, MAX_SEATS - 1);
        codec_int(codec, &request->choice.value, 0, MAX_SEATS - 1);
        break;
    case REQUEST_CHAT:
        codec_string(codec, request->chat, sizeof request->chat);
        break;
    case REQUEST_CONFIGURE:
        code_room_settings(codec, &request->settings, ALL_GAMES, &request->missing);
        break;
    case REQUEST_SET_BOT:
        codec_int(codec, &request->bot.seat, 0, MAX_SEATS - 1);
        codec_string(codec, request->bot.name, BOT_NAME_SIZE);
        break;
    case REQUEST_PLAYLIST:
        code_playlist_offer(codec, &request->offer, &request->missing);
        break;
    case REQUEST_LEVEL_WANTED:
        code_level_wanted(codec, &request->wanted);
        break;
    case REQUEST_LEVEL_PIECE:
        code_level_piece(codec, &request->piece);
        break;
    default:
        break;
    }
}

static void code_chat_line(Codec codec, ChatLine *line)
{
    codec_int(codec, &line->seat, NO_SEAT, MAX_SEATS - 1);
    codec_string(codec, line->name, NAME_SIZE);
    codec_string(codec, line->text, CHAT_SIZE);
    codec_int(codec, &line->color, 0, SEAT_COLOR_COUNT - 1);
    codec_u64(codec, &line->person);
}

static void code_reply(Codec codec, Reply *reply, GameList games)
{
    reply->kind = (ReplyKind)codec_choice(codec, (int)reply->kind, REPLY_KINDS);
    switch (reply->kind) {
    case REPLY_GOODBYE:
    case REPLY_REFUSED:
    case REPLY_LEFT:
        code_refusal(codec, &reply->refusal);
        break;
    case REPLY_TICKS:
        code_ticks(codec, &reply->ticks);
        break;
    case REPLY_WELCOME:
        code_welcome(codec, &reply->welcome);
        break;
    case REPLY_UNKNOWN_KEY:
        code_unknown_key(codec, &reply->unknown_key);
        break;
    case REPLY_ACCOUNT:
        code_account_view(codec, &reply->account);
        break;
    case REPLY_ANNOUNCEMENT:
        codec_string(codec, reply->announcement, CHAT_SIZE);
        break;
    case REPLY_PONG:
        code_ping(codec, &reply->ping);
        break;
    case REPLY_ROOMS:
        code_room_list(codec, &reply->rooms, games);
        break;
    case REPLY_LEADERBOARD:
        code_leaderboard(codec, &reply->leaderboard);
        break;
    case REPLY_ROOM:
        code_room_view(codec, &reply->room, games, &reply->missing);
        break;
    case REPLY_CHAT:
        code_chat_line(codec, &reply->chat);
        break;
    case REPLY_NOTICE:
        code_room_notice(codec, &reply->notice);
        break;
    case REPLY_ARRIVAL:
        code_arrival(codec, &reply->arrival);
        break;
    case REPLY_INVITATION:
        code_invitation(codec, &reply->invitation);
        break;
    case REPLY_REDIRECT:
        code_redirect(codec, &reply->redirect);
        break;
    case REPLY_SAVED:
        codec_bool(codec, &reply->saved);
        break;
    case REPLY_LEVEL_WANTED:
        code_level_wanted(codec, &reply->wanted);
        break;
    case REPLY_LEVEL_PIECE:
        code_level_piece(codec, &reply->level_piece);
        break;
    case REPLY_RECORDING:
        codec_u8(codec, &reply->piece.epoch);
        codec_bool(codec, &reply->piece.last);
        break;
    default:
        break;
    }
}

void request_write(Request *request, Buffer *out)
{
    code_request((Codec){.out = out}, request);
}

void reply_write(Reply *reply, Buffer *out)
{
    code_reply((Codec){.out = out}, reply, ALL_GAMES);
}

bool request_read(Request *request, Reader *in)
{
    /* Most requests are input, which is a small part of a Request. */
    Reader ahead = *in;
    bool is_input = reader_int(&ahead, 0, REQUEST_KINDS - 1) == REQUEST_INPUT;
    memset(request, 0, is_input ? offsetof(Request, input) + sizeof(Input) : sizeof *request);
    request->missing.text[0] = '\0';
    code_request((Codec){.in = in}, request);
    return !in->failed && reader_remaining(in) == 0;
}

bool reply_read(Reply *reply, Reader *in, GameList games)
{
    memset(reply, 0, sizeof *reply);
    code_reply((Codec){.in = in}, reply, games);
    return !in->failed && (reader_remaining(in) == 0 || reply->kind == REPLY_SNAPSHOT ||
                           reply->kind == REPLY_RECORDING);
}
