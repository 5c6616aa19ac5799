/* A stay on a server from start to end, and what happens during it. */
#include "base/memory.h"
#include "net/connection_match.h"
#include "online/controller.h"
#include "online/requests.h"
#include "online/session_private.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

OnlineSession *online_create(OnlineHooks hooks, ProgramLauncher launcher)
{
    OnlineSession *online = memory_zeroed(sizeof *online);
    online->state.hooks = hooks;
    online->launcher = launcher;
    return online;
}

void online_destroy(OnlineSession *online)
{
    online_close(online);
    online_drop_level(online);
    free(online);
}

const OnlineState *online_state(const OnlineSession *online)
{
    return &online->state;
}

const char *online_room_code(const OnlineSession *online)
{
    return online->connection ? online->connection->address.code
                              : online->state.options.address.code;
}

static int64_t milliseconds(const OnlineSession *online)
{
    return (int64_t)(online->clock * 1000);
}

static void pump(const OnlineSession *online)
{
    const OnlineHooks *hooks = &online->state.hooks;
    if (hooks->pump) {
        hooks->pump(hooks->context);
    }
}

void online_disconnect(OnlineSession *online)
{
    OnlineState *state = &online->state;
    if (!online->connection) {
        return;
    }

    memcpy(state->options.address.code, online->connection->address.code, CODE_SIZE);
    memcpy(state->options.name, online->connection->credentials.name, CHAT_SIZE);
    memcpy(state->options.code, online->connection->credentials.code, CHAT_SIZE);
    if (online->abandoned) {
        state->options.address.code[0] = '\0';
    }
    connection_destroy(online->connection);
    pump(online);
    for (int slot = 0; slot < MAX_SEATS; slot++) {
        player_destroy(&online->players[slot]);
    }
    *online = (OnlineSession){
        {state->hooks, state->options, NULL, state->hosting, state->shared, state->ending,
         .brings_level = state->brings_level},
        .brought = online->brought,
        .launcher = online->launcher,
        .clock = online->clock,
    };
}

void online_close(OnlineSession *online)
{
    OnlineState *state = &online->state;
    online_disconnect(online);
    if (state->hosting) {
        state->hooks.stop_hosting(state->hooks.context);
    }
    state->hosting = false;
    state->ending = (Refusal){0};
}

static bool is_same_server(const Address *a, const Address *b)
{
    char links[2][ADDRESS_SIZE];
    address_link(a, "", links[0]);
    address_link(b, "", links[1]);
    return strcmp(links[0], links[1]) == 0;
}

void online_prepare(OnlineSession *online, const JoinOptions *options)
{
    /* The options may be the session's own. */
    JoinOptions wanted = *options;
    online_disconnect(online);
    const JoinOptions *last = &online->state.options;
    if (wanted.password[0] == '\0' && is_same_server(&wanted.address, &last->address)) {
        memcpy(wanted.password, last->password, PASSWORD_SIZE);
    }
    online->state.options = wanted;
    online->state.ending = (Refusal){0};
}

static void add_credentials(Credentials *credentials, const JoinOptions *options)
{
    memcpy(credentials->code, options->code, sizeof credentials->code);
    memcpy(credentials->password, options->password, sizeof credentials->password);
    credentials->program = lineup_people(&options->party) < options->party.seat_count;
    credentials->account_only = options->account_only;
    credentials->keeps_account = options->keeps_account;
}

/* A level that someone brings from the menus is for a new room, whatever their link says. */
static void take_level(OnlineSession *online)
{
    JoinOptions *options = &online->state.options;
    if (options->level.size > 0) {
        online->failed = !online_bring_level(online, options->settings.game, options->level, 0,
                                             &online->failure);
        online->brought.offer.keeps_rules = true;
        options->level = (Span){0};
    } else if (online->state.brings_level && !online->brought.offer.keeps_rules) {
        options->address.code[0] = '\0';
    }
}

void online_connect(OnlineSession *online, const JoinOptions *options)
{
    OnlineState *state = &online->state;
    assert(state->hooks.wire.type);
    online_prepare(online, options);
    take_level(online);
    online->connection = connection_create(state->hooks.wire, &state->options.address,
                                           state->options.name, milliseconds(online));
    add_credentials(&online->connection->credentials, &state->options);
    online->connection->updates_itself = state->hooks.home != NULL;
    state->server = online->connection;
    online->failed =
        online->failed || !lineup_create_players(&state->options.party, online->launcher,
                                                 online->players, &online->failure);
}

bool online_host(OnlineSession *online, const JoinOptions *options, Error *error)
{
    OnlineState *state = &online->state;
    JoinOptions hosted = *options;
    online_close(online);
    if (!state->hooks.start_hosting(state->hooks.context, &hosted.address, &state->shared, error)) {
        return false;
    }

    state->hosting = true;
    hosted.settings.listed = true;
    online_connect(online, &hosted);
    return true;
}

/* Only the server knows whether a match has counted, and so whether to offer a recovery code. */
static void ask_after_first_match(OnlineSession *online)
{
    ServerConnection *connection = online->connection;
    bool playing = connection->in_room && connection->room.phase == ROOM_PLAYING;
    bool is_new = !connection->self.guest && connection->self.rounds == 0 &&
                  !connection->self.has_recovery_code && !connection->credentials.program;
    if (online->was_playing && !playing && is_new) {
        connection_send(connection, &(Request){REQUEST_ACCOUNT, .account.kind = ASK_DEVICES});
    }
    online->was_playing = playing;
}

/* No server waits for a bot, so the connection opens only once this machine's have started. The
 * session's clock stands still until then. */
static bool awaits_bots(OnlineSession *online)
{
    if (!online->connection || online->failed || online->bots_ready) {
        return false;
    }
    online->failed = !players_warm_up(online->players, NULL, &online->bots_ready, &online->failure);
    return !online->bots_ready;
}

void online_poll(OnlineSession *online, float seconds)
{
    OnlineState *state = &online->state;
    ServerConnection *connection = online->connection;
    if (awaits_bots(online)) {
        return;
    }
    online->clock += (double)seconds;
    if (!connection || online->failed) {
        return;
    }

    pump(online);
    connection_poll(connection, milliseconds(online));
    ask_after_first_match(online);

    bool stalled = (connection->status == CONNECTION_RECONNECTING && !connection->redirected) ||
                   connection_is_stalled(connection);
    state->stalled_seconds = stalled ? state->stalled_seconds + seconds : 0;
    state->chat_seconds =
        connection->chat.count == online->chat_count ? state->chat_seconds + seconds : 0;
    online->chat_count = connection->chat.count;
}

static bool calls_for_a_choice(Reason reason)
{
    return reason == REASON_NAME_TAKEN || reason == REASON_REPLACED || reason == REASON_PASSWORD ||
           reason == REASON_WRONG_CODE || reason == REASON_SIGNED_OUT ||
           reason == REASON_ACCOUNT_LOST;
}

static OnlineEvent on_ending(OnlineSession *online, Error *reason)
{
    Refusal ending = online->connection->ending;
    *reason = ending.error;
    if (!calls_for_a_choice(ending.reason)) {
        return ONLINE_FAILED;
    }
    online->state.ending = ending;
    return ONLINE_LOGIN_CONFLICT;
}

static OnlineEvent on_login(OnlineSession *online)
{
    const OnlineState *state = &online->state;
    const char *code = state->options.address.code;
    online->logged_in = true;
    online->awaits_room = online->connection->self.in_room;
    bool wants_room = code[0] != '\0' || (state->hosting && !online->connection->self.in_room);
    if (wants_room && !state->options.account_only) {
        online_ask_to_join(online, code, state->options.create || state->hosting);
    }
    return ONLINE_LOGGED_IN;
}

/* Returns whether the refusal is to be reported. A code that is not in use is an offer instead. */
static bool take_refusal(OnlineSession *online, Error *reason)
{
    ServerConnection *connection = online->connection;
    bool unused =
        connection->refusal.reason == REASON_NO_SUCH_ROOM && online->asked_code[0] != '\0';
    connection->refused = false;
    *reason = connection->refusal.error;
    if (unused) {
        memcpy(online->state.unused_code, online->asked_code, CODE_SIZE);
    }
    return !unused;
}

static OnlineEvent on_room_change(OnlineSession *online)
{
    Lineup *party = &online->state.options.party;
    online->in_room = online->connection->in_room;
    online->awaits_room = false;
    online->asked_code[0] = '\0';
    /* Someone who stood up to watch wants a seat in the next room. */
    if (!online->in_room && party->seat_count == 0) {
        party->seat_count = 1;
    }
    return ONLINE_ROOM_CHANGED;
}

OnlineEvent online_next_event(OnlineSession *online, Error *reason)
{
    const ServerConnection *connection = online->connection;
    if (!connection) {
        return ONLINE_NO_EVENT;
    }
    if (online->failed) {
        *reason = online->failure;
        return ONLINE_FAILED;
    }
    if (online->abandoned) {
        return ONLINE_ABANDONED;
    }
    if (connection->status == CONNECTION_ENDED) {
        return on_ending(online, reason);
    }
    if (connection->status == CONNECTION_ONLINE && !online->logged_in) {
        return on_login(online);
    }
    if (connection->refused && take_refusal(online, reason)) {
        return ONLINE_REFUSED;
    }
    if (connection->in_room != online->in_room) {
        return on_room_change(online);
    }
    online_deliver_level(online);

    /* The room may have been left since its snapshot came. */
    bool fresh = connection->snapshots != online->snapshots && connection->in_room;
    online->snapshots = connection->snapshots;
    return fresh ? ONLINE_SNAPSHOT : ONLINE_NO_EVENT;
}

void online_flush(OnlineSession *online)
{
    if (online->connection) {
        connection_flush(online->connection);
        pump(online);
    }
}

void online_keep_alive(OnlineSession *online, float seconds)
{
    if (awaits_bots(online)) {
        return;
    }
    online->clock += (double)seconds;
    if (online->connection) {
        pump(online);
        connection_keep_alive(online->connection, milliseconds(online));
    }
}

Controller online_open_match(OnlineSession *online)
{
    assert(online->connection && online->connection->predicted.started);
    return online_controller(online->connection, online->players);
}

/* Seats change hands in the middle of a match, so who is in which is taken from the room. */
Lineup online_lineup(const OnlineSession *online)
{
    const ServerConnection *connection = online->connection;
    const MatchConfig *config = &connection->predicted.confirmed.config;
    Lineup lineup = {config->game, .seat_count = config->seat_count};
    for (int seat = 0; seat < config->seat_count; seat++) {
        const SeatView *view = &connection->room.seats[seat];
        bool own = view->kind == SEAT_PERSON && view->member == connection->self.member;
        lineup.seats[seat] = own ? online->state.options.party.seats[view->slot]
                                 : (Entrant){.kind = ENTRANT_ELSEWHERE};
    }
    return lineup;
}

void online_end_round(OnlineSession *online)
{
    Error ignored;
    for (int slot = 0; slot < connection_slot_count(online->connection); slot++) {
        player_end_round(online->players[slot], &online->connection->predicted.confirmed, &ignored);
    }
}
