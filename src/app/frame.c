/* Input, and the passing of time. */
#include "app/client_state.h"
#include "app/navigation.h"
#include "app/online_events.h"
#include "app/preferences.h"
#include "app/screen_table.h"
#include "base/memory.h"
#include "media/contrast.h"
#include "screens/editor/pointers.h"
#include "screens/online/connection_banner.h"
#include "screens/play/progress.h"
#include "ui/notice.h"
#include "ui/outline.h"

#include <stdlib.h>

/* After a longer stall the game loses time, rather than run on unseen. */
static const float MAX_FRAME_SECONDS = 0.25f;

/* A window that opens or changes size under a resting pointer is told of a move or two. A hand on
 * the mouse makes many, and only that may take the focus from the keys. */
enum {
    DELIBERATE_MOVES = 5
};

/* A live match does not go on while someone cannot play. */
static void pause_if_needed(Client *client, const InputEvent *event)
{
    PlaySession *match = &client->match;
    if (!stack_has(&client->stack, SCREEN_MATCH)) {
        return;
    }

    bool in_use = lineup_people(&match->lineup) == 1 ||
                  lineup_uses_control(&match->lineup, CONTROL_FIRST_PAD + event->pad);
    bool unplugged = event->kind == INPUT_PAD_PLUG && !event->down && in_use;
    if (unplugged && stack_top(&client->stack) == SCREEN_MATCH) {
        notice_show(&client->ui, _("A gamepad was unplugged. Plug it in again, then resume."));
    }
    match->paused |= unplugged || event->kind == INPUT_PAUSE ||
                     (event->kind == INPUT_FOCUS_LOST && !scene_keeps_own_time(&match->scene));
}

/* A key repeats, and a trigger reports each step of its travel. */
static bool is_held_already(const Devices *devices, const InputEvent *event)
{
    return event->kind == INPUT_PAD_BUTTON
               ? devices->pads[event->pad].buttons[event->code].held
               : event->kind == INPUT_KEY && devices->keys[event->code].held;
}

void client_input(Client *client, const InputEvent *event)
{
    translation_use(&client->language.translation);
    InputEvent in_units = *event;
    bool pointing = event->kind == INPUT_POINTER_MOVE || event->kind == INPUT_POINTER_BUTTON;
    if (pointing || event->kind == INPUT_TOUCH) {
        in_units.point = point_scale(event->point, 1 / canvas_scale(&client->canvas));
    }
    if (pointing) {
        client->pointer_moves = int_min(client->pointer_moves + 1, DELIBERATE_MOVES);
        client->ui.pointer_moved |=
            client->pointer_moves == DELIBERATE_MOVES || client->ui.pointer_held;
    } else {
        client->pointer_moves = 0;
    }

    client->presence.touched |= event->kind != INPUT_FOCUS_LOST && event->kind != INPUT_PAD_PLUG;

    bool repeated = is_held_already(&client->devices, event);
    if (stack_top(&client->stack) == SCREEN_EDITOR && !client->stack.changed) {
        pointers_queue(client->editor, &client->ui, &in_units);
    }
    if (stack_top(&client->stack) == SCREEN_MATCH) {
        session_handle_event(&client->match, &in_units, &client->devices);
    }
    devices_apply(&client->devices, &in_units);
    intents_handle_event(&client->intents, &in_units, &client->devices, repeated);
    pause_if_needed(client, event);
    if (event->kind == INPUT_FORWARD) {
        navigation_go_forward(client);
    }
}

static ScreenContext screen_context(Client *client)
{
    ScreenStack *stack = &client->stack;
    const OnlineHooks *online = &online_state(client->online)->hooks;
    return (ScreenContext){
        .ui = &client->ui,
        .profile = &client->profile,
        .route = &stack->routes[stack->count - 1],
        .random = &client->random,
        .can_go_online = online->wire.type != NULL,
        .can_host = online->start_hosting != NULL,
        .library = client->library,
        .editor = client->editor,
        .online = client->online,
        .session = stack_top(stack) == SCREEN_REPLAY ? &client->replay : &client->match,
    };
}

static void show_top_screen(Client *client)
{
    client_leave_screen(client);
    client->stack.changed = false;
    client->screen = screen_of(stack_top(&client->stack));
    client->screen_state = memory_zeroed(client->screen->state_size);

    /* A finger that came down on the last screen does not tap on this one. */
    for (int i = 0; i < MAX_FINGERS; i++) {
        client->devices.fingers[i].strayed |= client->devices.fingers[i].touch.held;
    }
    ui_reset(&client->ui);
    profile_refresh(&client->profile);
    if (client->screen->enter) {
        ScreenContext context = screen_context(client);
        client->screen->enter(&context, client->screen_state);
    }
}

static void begin_ui_frame(Client *client, float seconds, Display display, bool new_screen)
{
    Ui *ui = &client->ui;
    Point size = {(float)int_max(display.width, 1), (float)int_max(display.height, 1)};
    ui->form = form_for(point_scale(size, 1 / display.density));
    Point least = FORM_STYLES[ui->form].min_screen;
    float scale = fminf(size.x / least.x, size.y / least.y);
    canvas_begin(&client->canvas, scale);
    ui->screen = (Rect){0, 0, size.x / scale, size.y / scale};

    /* A click waits until the items of a new screen have their places. */
    intents_advance(&client->intents, &client->devices, seconds);
    bool waits = new_screen && intents_peek(&client->intents) == ACTION_CLICK;
    ui->intent = waits ? (Intent){0} : intents_take(&client->intents);
    ui->gamepad_in_use = client->intents.gamepad_in_use;
    ui->seconds = seconds;
    ui->title = _(client->screen->title);
    ui_begin_frame(ui);
}

static void apply_window_and_volume(Client *client)
{
    const Window *window = &client->platform->window;
    int *preferences = client->profile.settings.preferences.values;
    if (client->ui.intent.key == KEY_F11 && !client->ui.intent.repeated) {
        preferences[PREFERENCE_FULL_SCREEN] = !preferences[PREFERENCE_FULL_SCREEN];
        profile_changed(&client->profile);
    }
    if (window->set_full_screen) {
        window->set_full_screen(window->self, preferences[PREFERENCE_FULL_SCREEN]);
    }
    speaker_begin_frame(&client->speaker, preferences[PREFERENCE_VOLUME]);
}

/* One a frame, since all at once would hold up the first for a tenth of a second. */
static void load_next_sound(Client *client)
{
    Speaker *speaker = &client->speaker;
    bool loaded =
        speaker_load_next(speaker, UI_SOUNDS) || speaker_load_next(speaker, COMMON_SOUNDS);
    for (int i = 0; !loaded && i < GAME_COUNT; i++) {
        loaded = speaker_load_next(speaker, view_of(GAMES[i])->sounds);
    }
    client->has_sounds_to_load = loaded;
}

static void advance_library(Client *client, float seconds)
{
    library_advance(client->library, seconds);
    LibraryNotice *notice = library_notice(client->library);
    if (notice->text[0] != '\0') {
        (notice->is_trouble ? notice_show : notice_tell)(&client->ui, notice->text);
        notice->text[0] = '\0';
    }
}

/* What goes on whether or not a screen has been drawn. A match on a server runs behind any other.
 */
static void advance(Client *client, float seconds, bool match_has_run)
{
    PlaySession *match = &client->match;
    if (match->scene.match && scene_keeps_own_time(&match->scene) && !match_has_run) {
        session_run_unattended(match, seconds);
    }
    if (match->scene.failed || client->replay.scene.failed) {
        navigation_abandon_match(client,
                                 (match->scene.failed ? match : &client->replay)->scene.failure);
    }
    online_flush(client->online);

    if (match->scene.match && !match->setup.is_trial) {
        progress_note(match, &client->profile);
        recorder_advance(&client->recorder, &match->scene, seconds);
    }
    review_advance(&match->review, &match->scene);
    review_advance(&client->replay.review, &client->replay.scene);
    advance_library(client, seconds);
    profile_advance(&client->profile, seconds);
    if (client->profile.advice) {
        notice_show_error(&client->ui, _(client->profile.advice), &client->profile.problem);
        client->profile.advice = NULL;
    }
}

static void run_screen(Client *client)
{
    Ui *ui = &client->ui;
    ScreenContext context = screen_context(client);
    bool by_back = ui->intent.from_browser;
    canvas_tile(&client->canvas, ui->screen, contrast_surface(&client->canvas, COLOR_BACKGROUND));
    Transition transition = client->screen->frame(&context, client->screen_state);
    ui_end_frame(ui);

    if (ui->keys_drive) {
        intents_skip_to_pause(&client->intents);
    }
    navigation_follow(client, transition, by_back);
}

bool client_frame(Client *client, float seconds, Display display)
{
    Ui *ui = &client->ui;
    preferences_apply(client);
    online_events_follow(client, fmaxf(seconds, 0));
    seconds = clamp(seconds, 0, MAX_FRAME_SECONDS);
    bool new_screen = client->stack.changed;
    if (new_screen) {
        show_top_screen(client);
    }
    begin_ui_frame(client, seconds, display, new_screen);
    apply_window_and_volume(client);
    notice_begin_frame(ui);

    bool runs_match = stack_top(&client->stack) == SCREEN_MATCH;
    run_screen(client);
    advance(client, seconds, runs_match);
    connection_banner_draw(ui, online_state(client->online), runs_match);
    notice_draw(ui);
    canvas_flush(&client->canvas);
    outline_end_frame(ui);

    ui->window->set_title(ui->window->self, ui->title);
    if (client->has_sounds_to_load) {
        load_next_sound(client);
    }
    return !client->quitting;
}

bool client_run_unseen(Client *client, float seconds)
{
    preferences_apply(client);
    pause_if_needed(client, &(InputEvent){.kind = INPUT_FOCUS_LOST});
    online_events_follow(client, seconds);
    advance(client, clamp(seconds, 0, MAX_FRAME_SECONDS), false);
    return !client->quitting;
}

void client_keep_alive(Client *client, float seconds)
{
    /* A hidden page can be closed without another frame. */
    if (!client->match.setup.is_trial) {
        recorder_save(&client->recorder, &client->match.scene);
    }
    online_events_report_away(client);
    online_keep_alive(client->online, seconds);
    library_advance(client->library, seconds);
    if (client->profile.save_in > 0) {
        profile_save(&client->profile);
    }
}
