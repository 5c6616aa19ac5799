#include "app/online_events.h"

#include "app/client_state.h"
#include "app/navigation.h"
#include "app/nickname.h"
#include "base/translation.h"
#include "net/connection_match.h"
#include "online/requests.h"
#include "screens/chat/chat.h"
#include "ui/access.h"
#include "ui/notice.h"

/* Each holds only until the player leaves the room, or the next match starts. */
static const char *const ENDINGS[ENDING_KINDS] = {
    [ENDING_TOO_FEW] =
        N_("The match is over, as too few are left. Wait for someone, or add a bot."),
    [ENDING_BY_HOST] = N_("The host has ended the match."),
    [ENDING_BY_VOTE] = N_("The players have voted to end the match."),
    [ENDING_FAILED] = N_("The match has gone on for longer than a server allows. Start another."),
};

/* A room is told at most this often that its player is still there. */
static const float PRESENCE_SECONDS = 10;

static void withdraw_endings(Ui *ui)
{
    for (int ending = 0; ending < ENDING_KINDS; ending++) {
        if (ENDINGS[ending]) {
            notice_withdraw(ui, _(ENDINGS[ending]));
        }
    }
}

static void on_login(Client *client)
{
    const OnlineState *online = online_state(client->online);
    client->presence = (Presence){0};
    notice_withdraw(&client->ui, client->last_failure.text);
    navigation_go_online(client, SCREEN_LOBBY);
    if (online->hosting) {
        return;
    }

    char link[ADDRESS_SIZE];
    address_link(&online->options.address, "", link);
    profile_refresh(&client->profile);
    settings_remember_server(&client->profile.settings, link);
    client->profile.settings.offline = false;
    profile_changed(&client->profile);
}

/* A new snapshot is either the same match again, after a reconnection, or the next one. A match
 * that was seen to end may have been taken back a round by a crash, and is then opened afresh. */
static void on_snapshot(Client *client)
{
    const MatchConfig *config = &online_server(client->online)->predicted.confirmed.config;
    Scene *scene = &client->match.scene;
    withdraw_endings(&client->ui);
    if (scene->match && client->match_seed == config->seed && scene->view->game == config->game &&
        !client->recorder.finished) {
        scene_restart_view(scene);
        return;
    }

    if (stack_top(&client->stack) == SCREEN_ACCOUNT &&
        online_server(client->online)->account.code.kind == CODE_RECOVERY) {
        notice_tell(&client->ui, _("Your recovery code is kept for you in the room."));
    }
    navigation_end_match(client);
    session_join(&client->match, online_open_match(client->online));
    client->match_seed = config->seed;
    navigation_go_online(client, SCREEN_MATCH);
}

static void on_failure(Client *client, const Error *reason)
{
    navigation_go_online(client, SCREEN_CONNECT);
    online_close(client->online);
    notice_show(&client->ui, ERROR_SENTENCE(reason));
    client->last_failure = client->ui.notice;
    if (client->hooks.online_failed) {
        client->hooks.online_failed(client->hooks.context, reason);
    }
}

static void handle(Client *client, OnlineEvent event, const Error *reason)
{
    switch (event) {
    case ONLINE_NO_EVENT:
        break;
    case ONLINE_LOGGED_IN:
        on_login(client);
        break;
    case ONLINE_REFUSED:
        notice_show(&client->ui, ERROR_SENTENCE(reason));
        break;
    case ONLINE_ROOM_CHANGED:
        navigation_go_online(client,
                             online_server(client->online)->in_room ? SCREEN_ROOM : SCREEN_LOBBY);
        break;
    case ONLINE_SNAPSHOT:
        on_snapshot(client);
        break;
    case ONLINE_FAILED:
        on_failure(client, reason);
        break;
    case ONLINE_LOGIN_CONFLICT:
        navigation_go_online(client, SCREEN_CONNECT);
        online_disconnect(client->online);
        break;
    case ONLINE_ABANDONED:
        navigation_go_home(client);
        break;
    }
}

/* Someone who is waiting for the next round does not steer the piece in their seat. */
static Lineup steered_lineup(const Client *client, const ServerConnection *server)
{
    Lineup lineup = online_lineup(client->online);
    SeatSet steered = predicted_match_steered_seats(&server->predicted);
    for (int seat = 0; seat < lineup.seat_count; seat++) {
        if (!(steered & seat_bit(seat))) {
            lineup.seats[seat] = (Entrant){.kind = ENTRANT_ELSEWHERE};
        }
    }
    return lineup;
}

static void follow_match(Client *client, const ServerConnection *server)
{
    if (server->room.phase == ROOM_PLAYING) {
        Lineup lineup = steered_lineup(client, server);
        session_reseat(&client->match, &lineup, session_io(&client->ui, &client->profile));
        client->match.has_remote_bot |= room_count_seats(&server->room, SEAT_BOT) > 0;
    }

    /* A finished match is shown out by the match and results screens, if the player is there.
     * Someone on the Account screen is left to finish. */
    bool finished = server->predicted.confirmed.phase == PHASE_FINISHED;
    ScreenId top = stack_top(&client->stack);
    if (connection_match_is_over(server) && top != SCREEN_ACCOUNT &&
        !(finished && (top == SCREEN_MATCH || top == SCREEN_RESULTS))) {
        navigation_go_online(client, SCREEN_ROOM);
        if (ENDINGS[server->room.ending]) {
            notice_tell(&client->ui, _(ENDINGS[server->room.ending]));
        }
    }

    int leave_after = online_state(client->online)->options.leave_after;
    client->quitting |= leave_after > 0 && connection_room_rounds(server) >= leave_after;
}

static void tell(Client *client, const char *text)
{
    notice_tell(&client->ui, text);
    speaker_play(&client->speaker, &SOUND_COUNT_DOWN, 0);
}

static void announce_chat(Ui *ui, const ChatLog *log, int count)
{
    for (int back = int_min(count, KEPT_CHAT_LINES); access_is_wanted(ui) && back > 0; back--) {
        access_announce(ui,
                        chat_line_in_full(chat_log_line(log, back), (char[TRANSLATION_SIZE]){0}));
    }
}

static void show_news(Client *client, const ServerConnection *server)
{
    Presence *presence = &client->presence;
    if (server->chat.count > presence->chat_lines) {
        speaker_play(&client->speaker, &SOUND_MOVE, 0);
        announce_chat(&client->ui, &server->chat, server->chat.count - presence->chat_lines);
    }
    presence->chat_lines = server->chat.count;

    if (server->announcements != presence->announcements) {
        presence->announcements = server->announcements;
        tell(client, F_("From the server: {text}", ARG("text", server->announcement)));
    } else if (server->chat.urgent_count != presence->urgent_notices) {
        presence->urgent_notices = server->chat.urgent_count;
        tell(client, chat_line_in_full(&server->chat.urgent, (char[TRANSLATION_SIZE]){0}));
    }
}

/* In a match, a player's buttons say the same. */
static void report_presence(Client *client, const ServerConnection *server, float seconds)
{
    Presence *presence = &client->presence;
    bool playing = client->ui.keys_drive && session_people(&client->match) != 0;
    presence->quiet_seconds = fmaxf(presence->quiet_seconds - seconds, 0);
    presence->touched &= server->in_room && !playing;
    if (presence->away || (presence->touched && presence->quiet_seconds == 0)) {
        online_report_presence(client->online, true);
        presence->away = false;
        presence->touched = false;
        presence->quiet_seconds = PRESENCE_SECONDS;
    }
}

void online_events_report_away(Client *client)
{
    const ServerConnection *server = online_server(client->online);
    if (!server || server->status != CONNECTION_ONLINE) {
        client->presence.away = false;
    } else if (server->in_room && !client->presence.away) {
        client->presence.away = true;
        online_report_presence(client->online, false);
    }
}

void online_events_follow(Client *client, float seconds)
{
    Error reason;
    online_poll(client->online, seconds);
    for (OnlineEvent event;
         (event = online_next_event(client->online, &reason)) != ONLINE_NO_EVENT;) {
        handle(client, event, &reason);
    }

    const ServerConnection *server = online_server(client->online);
    if (!server || !server->in_room) {
        withdraw_endings(&client->ui);
    } else if (client->match.scene.match) {
        follow_match(client, server);
    }
    if (server && server->status == CONNECTION_ONLINE) {
        show_news(client, server);
        report_presence(client, server, seconds);
    }
    nickname_follow_account(&client->profile, client->online);
}
