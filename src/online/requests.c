#include "online/requests.h"

#include "net/connection_levels.h"
#include "online/session_private.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum {
    PUBLIC_ROOM_SEATS = 4
};

static void send_request(OnlineSession *online, Request request)
{
    assert(online->connection);
    connection_send(online->connection, &request);
}

bool online_bring_level(OnlineSession *online, const Game *game, Span packed, int seats,
                        Error *error)
{
    PlaylistOffer offer;
    if (!playlist_offer_make(&offer, game, &packed, 1, error)) {
        return false;
    }
    online_drop_level(online);
    online->brought.offer = offer;
    online->brought.seats = seats;
    buffer_append(&online->brought.packed, packed.data, packed.size);
    online->state.brings_level = true;
    return true;
}

void online_drop_level(OnlineSession *online)
{
    buffer_free(&online->brought.packed);
    online->state.brings_level = false;
}

/* Hands the level that has been brought over to the connection. */
static PlaylistOffer offer_brought_level(OnlineSession *online)
{
    Span packed = buffer_span(&online->brought.packed);
    connection_keep_offer(online->connection, &online->brought.offer, &packed);
    online_drop_level(online);
    return online->brought.offer;
}

static void add_brought_level(OnlineSession *online, Join *join)
{
    join->offer = offer_brought_level(online);
    if (!join->offer.keeps_rules) {
        bool listed = join->settings.listed && online->state.hosting;
        join->settings = room_settings_standard(join->offer.game);
        join->settings.listed = listed;
        join->settings.seat_count = int_clamp(online->brought.seats, join->settings.seat_count,
                                              room_settings_contest(&join->settings).max_seats);
    }
}

static Request join_request(OnlineSession *online, const char *code, bool create)
{
    const JoinOptions *options = &online->state.options;
    Request request = {REQUEST_JOIN, .join = {"", options->party.seat_count, create,
                                              options->settings, options->seeded, options->seed}};
    snprintf(request.join.code, CODE_SIZE, "%s", code);
    if (create && online->state.brings_level) {
        add_brought_level(online, &request.join);
    }
    return request;
}

void online_ask_to_join(OnlineSession *online, const char *code, bool create)
{
    Request request = join_request(online, code, create);
    memcpy(online->asked_code, request.join.code, CODE_SIZE);
    online_dismiss_unused_code(online);
    send_request(online, request);
}

void online_deliver_level(OnlineSession *online)
{
    const ServerConnection *connection = online->connection;
    if (!online->state.brings_level || connection->status != CONNECTION_ONLINE ||
        online->awaits_room) {
        return;
    }
    if (!connection_is_host(connection)) {
        online_ask_to_join(online, "", true);
    } else if (connection->room.phase != ROOM_PLAYING) {
        online->brought.offer.keeps_rules = false;
        send_request(online, (Request){REQUEST_PLAYLIST, .offer = offer_brought_level(online)});
    }
}

void online_choose_game(OnlineSession *online, const Game *game)
{
    online->state.options.settings = room_settings_standard(game);
}

void online_join(OnlineSession *online, const char *code)
{
    online_ask_to_join(online, code, false);
}

void online_create_room(OnlineSession *online, const char *code, bool listed)
{
    RoomSettings *settings = &online->state.options.settings;
    settings->listed = listed;
    if (listed) {
        settings->seat_count = int_clamp(PUBLIC_ROOM_SEATS, settings->seat_count,
                                         room_settings_contest(settings).max_seats);
    }
    online_ask_to_join(online, code, true);
}

/* A new room has a seat for someone else too. A room that this client has just had to leave is not
 * offered again. */
void online_quick_match(OnlineSession *online)
{
    const JoinOptions *options = &online->state.options;
    const RoomView *last = &online->connection->room;
    Request request = join_request(online, last->unplayable ? last->code : "", true);
    RoomSettings *settings = &request.join.settings;
    request.kind = REQUEST_QUICK_MATCH;
    settings->seat_count = int_clamp(options->party.seat_count + 1, settings->seat_count,
                                     room_settings_contest(settings).max_seats);
    send_request(online, request);
}

void online_dismiss_unused_code(OnlineSession *online)
{
    online->state.unused_code[0] = '\0';
}

void online_fetch_leaderboard(OnlineSession *online, const Game *game)
{
    send_request(online, (Request){REQUEST_LEADERBOARD, .game = game});
}

/* With no connection to ask on, the only way out of a room is out of the server. */
void online_leave_room(OnlineSession *online)
{
    send_request(online, (Request){.kind = REQUEST_LEAVE});
    online->abandoned = online->connection->status != CONNECTION_ONLINE;
}

void online_sit(OnlineSession *online, const Lineup *party)
{
    online->state.options.party = *party;
    send_request(online, (Request){REQUEST_SIT, .number = party->seat_count});
}

void online_chat(OnlineSession *online, const char *text)
{
    Request request = {.kind = REQUEST_CHAT};
    snprintf(request.chat, sizeof request.chat, "%s", text);
    send_request(online, request);
}

ChatDraft *online_chat_draft(OnlineSession *online)
{
    return &online->connection->chat.draft;
}

void online_mute(OnlineSession *online, PersonId person, bool muted)
{
    chat_log_set_muted(&online->connection->chat, person, muted);
}

void online_choose_team(OnlineSession *online, int slot, int team)
{
    send_request(online, (Request){REQUEST_TEAM, .choice = {slot, team}});
}

void online_choose_color(OnlineSession *online, int slot, int color)
{
    send_request(online, (Request){REQUEST_COLOR, .choice = {slot, color}});
}

void online_end_match(OnlineSession *online, bool wanted)
{
    send_request(online, (Request){REQUEST_END_MATCH, .number = wanted});
}

void online_ask_to_save(OnlineSession *online)
{
    send_request(online, (Request){.kind = REQUEST_SAVE});
}

void online_report_presence(OnlineSession *online, bool present)
{
    send_request(online, (Request){.kind = present ? REQUEST_ACTIVE : REQUEST_AWAY});
}

void online_configure(OnlineSession *online, const RoomSettings *settings)
{
    send_request(online, (Request){REQUEST_CONFIGURE, .settings = *settings});
}

bool online_set_playlist(OnlineSession *online, const Game *game, const Span levels[], int count,
                         Error *error)
{
    Request request = {.kind = REQUEST_PLAYLIST};
    if (!playlist_offer_make(&request.offer, game, levels, count, error)) {
        return false;
    }
    connection_keep_offer(online->connection, &request.offer, levels);
    send_request(online, request);
    return true;
}

void online_fetch_playlist(OnlineSession *online)
{
    connection_fetch_playlist(online->connection);
}

void online_skip_level(OnlineSession *online)
{
    send_request(online, (Request){.kind = REQUEST_SKIP_LEVEL});
}

void online_set_bot(OnlineSession *online, int seat, const Bot *bot)
{
    Request request = {REQUEST_SET_BOT, .bot.seat = seat};
    snprintf(request.bot.name, BOT_NAME_SIZE, "%s", bot ? bot->name : "");
    send_request(online, request);
}

void online_kick(OnlineSession *online, PersonId person)
{
    send_request(online, (Request){REQUEST_KICK, .person = person});
}

void online_readmit(OnlineSession *online, PersonId person)
{
    send_request(online, (Request){REQUEST_READMIT, .person = person});
}

void online_lock_room(OnlineSession *online, bool locked)
{
    send_request(online, (Request){REQUEST_LOCK, .number = locked});
}

void online_shuffle_teams(OnlineSession *online)
{
    send_request(online, (Request){.kind = REQUEST_SHUFFLE});
}

void online_hold_start(OnlineSession *online, bool held)
{
    send_request(online, (Request){REQUEST_HOLD, .number = held});
}

void online_start_match(OnlineSession *online)
{
    send_request(online, (Request){.kind = REQUEST_START});
}
