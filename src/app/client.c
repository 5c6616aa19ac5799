/* A client's life, and what its platform asks of it apart from frames. */
#include "app/client_state.h"
#include "app/navigation.h"
#include "app/preferences.h"
#include "base/memory.h"
#include "base/text.h"
#include "screens/editor/editor.h"
#include "screens/online/usual_options.h"
#include "ui/notice.h"

#include <stdlib.h>

Client *client_create(const Platform *platform, ClientHooks hooks, uint64_t seed)
{
    Client *client = memory_zeroed(sizeof *client);
    client->platform = platform;
    client->hooks = hooks;
    client->random = random_stream(seed, 0);
    client->next_seed = seed;

    client->canvas.renderer = &platform->renderer;
    canvas_begin(&client->canvas, 1);
    client->speaker.output = &platform->audio;
    client->has_sounds_to_load = !platform->defers_sounds;

    Ui *ui = &client->ui;
    ui->canvas = &client->canvas;
    ui->speaker = &client->speaker;
    ui->window = &platform->window;
    ui->keyboard = &platform->keyboard;
    ui->devices = &client->devices;

    profile_load(&client->profile, &platform->storage, &platform->keyboard);
    client->language.forced = hooks.language;
    preferences_apply(client);
    client->library = library_create(&platform->storage);
    client->editor = editor_create(client->library);
    client->recorder = (Recorder){&platform->storage, hooks.match_recorded, hooks.context};
    client->online = online_create(hooks.online, hooks.launcher);
    stack_start(&client->stack, SCREEN_HOME);
    return client;
}

void client_leave_screen(Client *client)
{
    if (client->screen && client->screen->leave) {
        client->screen->leave(client->screen_state);
    }
    free(client->screen_state);
}

void client_destroy(Client *client)
{
    client_leave_screen(client);
    navigation_go_home(client);
    online_destroy(client->online);
    profile_save(&client->profile);

    editor_destroy(client->editor);
    library_destroy(client->library);
    profile_free(&client->profile);
    buffer_free(&client->replay_file);
    ui_free(&client->ui);
    language_switch_free(&client->language);
    speaker_destroy(&client->speaker);
    free(client);
}

void client_notify(Client *client, const char *text)
{
    notice_show(&client->ui, text);
}

void client_play(Client *client, const Lineup *lineup)
{
    MatchSetup setup = {*lineup};
    lineup_assign_controls(&setup.lineup, &client->devices);
    navigation_play(client, &setup);
    if (client->match.scene.match && !lineup_is_plugged_in(&setup.lineup, &client->devices)) {
        client_notify(client,
                      _("There are more people than controls. Plug in gamepads, then resume."));
        client->match.paused = true;
    }
}

void client_watch(Client *client, const Buffer *replay_file)
{
    navigation_watch(client, replay_file);
}

void client_join(Client *client, const JoinOptions *options)
{
    JoinOptions own = *options;
    if (own.name[0] == '\0' && own.code[0] == '\0') {
        memcpy(own.name, client->profile.settings.nickname, NAME_SIZE);
    }
    lineup_assign_controls(&own.party, &client->devices);
    client->profile.game = own.settings.game;
    navigation_go_online(client, SCREEN_CONNECT);
    online_connect(client->online, &own);
}

void client_join_home(Client *client, bool is_guest)
{
    const OnlineHooks *hooks = &client->hooks.online;
    JoinOptions options = usual_join_options(&client->profile, &client->devices);
    options.address = *hooks->home;
    if (hooks->home_credentials) {
        memcpy(options.code, hooks->home_credentials->code, sizeof options.code);
        memcpy(options.password, hooks->home_credentials->password, sizeof options.password);
    }
    bool has_code = options.code[0] != '\0';
    if (client->profile.settings.offline && options.address.code[0] == '\0' && !has_code) {
        return;
    }

    if (is_guest || has_code) {
        options.name[0] = '\0';
    }
    stack_start(&client->stack, SCREEN_CONNECT);
    if (!has_code && (options.name[0] != '\0' || is_guest)) {
        online_connect(client->online, &options);
    } else {
        online_prepare(client->online, &options);
    }
}

void client_show_level_error(Client *client, const Error *error)
{
    Transition next = go_push(SCREEN_LEVEL_ERROR);
    next.route.error = *error;
    text_copy_line(next.route.error.text, sizeof error->text, error->text, (int)sizeof error->text);
    navigation_go_home(client);
    navigation_follow(client, next, false);
    client->ui.notice.seconds_left = 0;
}

bool client_is_online(const Client *client)
{
    return online_server(client->online) != NULL;
}

bool client_can_reload_level(const Client *client)
{
    const PlaySession *match = &client->match;
    return !client_is_online(client) && !client->replay.scene.match &&
           !stack_has(&client->stack, SCREEN_EDITOR) &&
           (!match->scene.match || match->lineup.level.size > 0);
}

static bool is_in_motion(const PlaySession *session)
{
    const Scene *scene = &session->scene;
    if (session->paused && !scene_keeps_own_time(scene)) {
        return false;
    }
    return !scene_can_seek(scene) || scene_timeline(scene).position < scene_timeline(scene).length;
}

static const float RESULTS_SECONDS = 5;

/* The results are left up for a moment. A login under way, a line that is being typed, a new code
 * or a level that is not saved would be lost. Until a new screen is shown, its age is the last
 * one's. */
static bool may_reload(const Client *client)
{
    ScreenId top = stack_top(&client->stack);
    const OnlineState *online = online_state(client->online);
    const ServerConnection *server = online->server;
    if (client->stack.changed || library_unsaved(client->library)) {
        return false;
    }
    if (!server) {
        bool is_choosing_room = online->brings_level && client->last_failure.text[0] == '\0';
        return (top == SCREEN_HOME && client->ui.notice.seconds_left <= 0) ||
               (top == SCREEN_CONNECT && !is_choosing_room);
    }
    /* Only the address of a server's own page leads back to that server. */
    if (!online->hooks.home) {
        return false;
    }
    bool has_seen_results = top == SCREEN_RESULTS && client->ui.age > RESULTS_SECONDS;
    return (top == SCREEN_LOBBY || top == SCREEN_ROOM || has_seen_results) &&
           client->ui.typed.item == NO_ITEM && server->account.code.kind == CODE_NONE;
}

ClientStatus client_status(const Client *client)
{
    ScreenId top = stack_top(&client->stack);
    bool going_online = client_is_online(client) || top == SCREEN_CONNECT;
    return (ClientStatus){
        .depth = navigation_depth(client),
        .room_code = going_online ? online_room_code(client->online) : "",
        .playing = navigation_is_in_mid_match(client) && session_people(&client->match) != 0 &&
                   !client->match.setup.is_trial,
        .may_reload = may_reload(client),
        .is_home = top == SCREEN_HOME,
        .watching = (top == SCREEN_MATCH && is_in_motion(&client->match)) ||
                    (top == SCREEN_REPLAY && is_in_motion(&client->replay)),
    };
}
