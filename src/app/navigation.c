#include "app/navigation.h"

#include "app/client_state.h"
#include "design/kit.h"
#include "online/requests.h"
#include "screens/levels/levels_screens.h"
#include "screens/online/usual_options.h"
#include "ui/notice.h"

/* How many presses of Back lead out of a match. Each goes one step up, so that a browser needs no
 * new history entry after it: Chromium skips a page that adds one unprompted. */
enum {
    QUESTION_STEPS = 1,
    PAUSED_STEPS = 2,
    PLAYING_STEPS = 3,
};

static void finish_recording(Client *client)
{
    Error error;
    if (!client->match.setup.is_trial &&
        !recorder_finish(&client->recorder, &client->match.scene, &error)) {
        notice_show_error(&client->ui, _("Replays cannot be kept until this is fixed."), &error);
    }
}

void navigation_end_match(Client *client)
{
    finish_recording(client);
    recorder_reset(&client->recorder);
    session_close(&client->match);
}

/* Ends any match, replay or stay on a server that has no open screen. Call it after each change to
 * the stack. */
static void close_unshown(Client *client)
{
    const ScreenStack *stack = &client->stack;
    if (stack_has(stack, SCREEN_RESULTS)) {
        finish_recording(client);
    } else if (!stack_has(stack, SCREEN_MATCH)) {
        navigation_end_match(client);
    }
    if (!stack_has(stack, SCREEN_REPLAY)) {
        session_close(&client->replay);
    }
    if (!stack_has(stack, SCREEN_LOBBY) && stack_top(stack) != SCREEN_CONNECT) {
        online_close(client->online);
        online_drop_level(client->online);
    }
    client->can_go_forward = false;
}

static void open_screen(Client *client, ScreenId screen)
{
    stack_push(&client->stack, (Route){screen});
}

void navigation_go_home(Client *client)
{
    stack_unwind(&client->stack);
    open_screen(client, SCREEN_HOME);
    close_unshown(client);
}

void navigation_go_online(Client *client, ScreenId screen)
{
    static const ScreenId PATH[] = {SCREEN_CONNECT, SCREEN_LOBBY, SCREEN_ROOM, SCREEN_MATCH};
    stack_unwind(&client->stack);
    for (int i = 0; i < COUNT_OF(PATH) && (i == 0 || PATH[i - 1] != screen); i++) {
        open_screen(client, PATH[i]);
    }
    close_unshown(client);
}

void navigation_abandon_match(Client *client, Error error)
{
    if (client->hooks.match_failed) {
        client->hooks.match_failed(client->hooks.context, &error);
    }
    navigation_go_home(client);
    notice_show_error(&client->ui, _("The match had to stop. Fix this, or play another."), &error);
}

/* Or home, if that screen is not open. */
static void go_back_to(Client *client, ScreenId screen)
{
    if (screen == SCREEN_HOME || !stack_has(&client->stack, screen)) {
        navigation_go_home(client);
        return;
    }
    while (stack_top(&client->stack) != screen) {
        stack_pop(&client->stack);
    }
    close_unshown(client);
}

void navigation_play(Client *client, const MatchSetup *setup)
{
    uint64_t seed = client->next_seed;
    client->profile.game = setup->lineup.game;
    client->next_seed = (uint32_t)random_next(&client->random);
    go_back_to(client, setup->is_trial ? SCREEN_EDITOR : setup->opened_from);

    Error error;
    if (!session_play(&client->match, setup, &client->profile, seed, client->hooks.launcher,
                      &error)) {
        navigation_abandon_match(client, error);
        return;
    }
    session_resume(&client->match, session_io(&client->ui, &client->profile));
    open_screen(client, SCREEN_MATCH);
}

static bool open_replay(Client *client, const Buffer *file, PlaySession *session)
{
    Error error;
    bool opened = session_watch(session, file, &error);
    if (!opened) {
        notice_show_error(&client->ui, _("Choose another replay, as this one cannot be opened."),
                          &error);
    }
    return opened;
}

static void watch(Client *client, const Buffer *replay_file)
{
    PlaySession session;
    if (!open_replay(client, replay_file, &session)) {
        return;
    }
    if (replay_file != &client->replay_file) {
        client->replay_file.size = 0;
        buffer_append(&client->replay_file, replay_file->data, replay_file->size);
    }

    if (!stack_has(&client->stack, SCREEN_RESULTS)) {
        navigation_go_home(client);
        open_screen(client, SCREEN_REPLAYS);
    }
    session_close(&client->replay);
    client->replay = session;
    open_screen(client, SCREEN_REPLAY);
    close_unshown(client);
}

bool navigation_is_in_mid_match(const Client *client)
{
    const Match *match = client->match.scene.match;
    return match && match->phase != PHASE_FINISHED;
}

void navigation_watch(Client *client, const Buffer *replay_file)
{
    PlaySession *match = &client->match;
    PlaySession trial;
    if (!navigation_is_in_mid_match(client)) {
        watch(client, replay_file);
    } else if (open_replay(client, replay_file, &trial)) {
        session_close(&trial);
        match->offered_replay.size = 0;
        buffer_append(&match->offered_replay, replay_file->data, replay_file->size);
        match->paused = true;
        match->question = QUESTION_WATCH;
        open_screen(client, SCREEN_MATCH);
        close_unshown(client);
    }
}

/* A match, its results and a connection are gone once they are left. */
static bool can_reopen(ScreenId screen)
{
    return screen != SCREEN_MATCH && screen != SCREEN_RESULTS && screen != SCREEN_LOBBY;
}

static void push(Client *client, Route route)
{
    stack_push(&client->stack, route);
    close_unshown(client);
}

static void pop(Client *client, bool by_back)
{
    ScreenStack *stack = &client->stack;
    Route closed = stack->routes[stack->count - 1];
    bool was_first = stack->count == 1;
    stack_pop(stack);
    close_unshown(client);
    client->can_go_forward = by_back && !was_first && can_reopen(closed.screen);
    client->forward = closed;
}

/* A page knows its server, so it asks only for a nickname that it lacks. */
static void connect_with_level(Client *client)
{
    const Address *home = online_state(client->online)->hooks.home;
    push(client,
         (Route){SCREEN_CONNECT, .has_way_back = !stack_has(&client->stack, SCREEN_CONNECT)});
    if (home && client->profile.settings.nickname[0] != '\0') {
        JoinOptions options = usual_join_options(&client->profile, &client->devices);
        options.address = *home;
        online_connect(client->online, &options);
    }
}

static int count_players(const Game *game, Span level)
{
    const DesignKit *kit = design_kit_of(game);
    if (!kit->count_players) {
        return 1;
    }
    Design design = kit->unpack(level);
    int count = kit->count_players(&design);
    design_free(&design);
    return count;
}

static void play_with_friends(Client *client, const Game *game, Span level)
{
    const ServerConnection *server = online_server(client->online);
    Error error;
    if (!online_bring_level(client->online, game, level, count_players(game, level), &error)) {
        notice_show_error(&client->ui, _("To play this level with friends, fix this."), &error);
    } else if (!server) {
        connect_with_level(client);
    } else if (connection_is_host(server) && server->room.phase == ROOM_PLAYING) {
        notice_tell(&client->ui, _("Your room plays this level once its match is over."));
    } else {
        navigation_go_online(client, connection_is_host(server) ? SCREEN_ROOM : SCREEN_LOBBY);
    }
}

void navigation_go_forward(Client *client)
{
    if (!client->can_go_forward) {
        return;
    }
    if (client->forward.screen == SCREEN_REPLAY) {
        navigation_watch(client, &client->replay_file);
    } else {
        push(client, client->forward);
    }
}

static void quit(Client *client)
{
    if (stack_top(&client->stack) != SCREEN_QUIT_QUESTION && quit_needs_question(client->library)) {
        client->match.paused = client->match.scene.match != NULL;
        open_screen(client, SCREEN_QUIT_QUESTION);
    } else {
        client->quitting = true;
    }
}

void navigation_follow(Client *client, Transition transition, bool by_back)
{
    client->can_go_forward &= !by_back;
    switch (transition.kind) {
    case TRANSITION_STAY:
        break;
    case TRANSITION_PUSH:
        push(client, transition.route);
        break;
    case TRANSITION_REPLACE:
        stack_pop(&client->stack);
        push(client, transition.route);
        break;
    case TRANSITION_POP:
        pop(client, by_back);
        break;
    case TRANSITION_PICK:
        pop(client, false);
        client->stack.routes[client->stack.count - 1].pick = transition.route.pick;
        break;
    case TRANSITION_PLAY:
        navigation_play(client, &transition.route.setup);
        break;
    case TRANSITION_WATCH:
        /* The match's own screen has asked the player already. */
        (stack_top(&client->stack) == SCREEN_MATCH ? watch : navigation_watch)(
            client, transition.replay.size > 0 ? &transition.replay : &client->recorder.file);
        break;
    case TRANSITION_PLAY_WITH_FRIENDS:
        play_with_friends(client, transition.route.chooser.game, buffer_span(&transition.level));
        break;
    case TRANSITION_QUIT:
        quit(client);
        break;
    }
    buffer_free(&transition.replay);
    buffer_free(&transition.level);
}

static int steps_in_match(const Client *client)
{
    if (stack_top(&client->stack) != SCREEN_MATCH) {
        return client->match.setup.is_trial ? QUESTION_STEPS : PAUSED_STEPS;
    }
    if (client->match.question != QUESTION_NONE || client->match.setup.is_trial) {
        return QUESTION_STEPS;
    }
    return client->match.paused ? PAUSED_STEPS : PLAYING_STEPS;
}

int navigation_depth(const Client *client)
{
    const ScreenStack *stack = &client->stack;
    if (stack->changed || (stack_top(stack) == SCREEN_CONNECT && online_server(client->online))) {
        return CHANGING_DEPTH;
    }
    int extra = stack_has(stack, SCREEN_MATCH) ? steps_in_match(client) - 1 : 0;
    return stack->count - 1 + extra;
}
