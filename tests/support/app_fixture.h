/* The whole client on a platform that only records what it is asked, and functions to give it
 * input. */
#pragma once

#include "app/client_state.h"
#include "app/navigation.h"
#include "game/tanks/round.h"
#include "referee/referee.h"
#include "screens/online/usual_options.h"
#include "screens/play/hud/areas.h"
#include "support/memory_levels.h"

enum {
    MAX_SHOWN_TEXTS = 256,
    CLIPBOARD_SIZE = 4096,
};

/* A phone, in pixels. */
static const Point UPRIGHT = {390, 844};
static const Point SIDEWAYS = {844, 390};

typedef struct ShownText {
    char text[2 * LABEL_SIZE];
    Rect box;
    bool cut; /* so it would end in an ellipsis */
} ShownText;

typedef struct AppFixture {
    MemoryLevels levels; /* first, as its functions need */
    Platform platform;
    ClientHooks hooks; /* for the next launch */
    Client *client;
    int width;
    int height;
    bool running;
    bool azerty;
    bool allows_twins; /* two items with one id, as a false server can cause */
    bool disk_is_full; /* so no value can be saved */

    /* What the client has asked of the platform. */
    int text_count; /* in the latest frame */
    ShownText texts[MAX_SHOWN_TEXTS];
    const char *title;
    bool full_screen;
    bool typing;
    char clipboard[CLIPBOARD_SIZE];
    int clips_played;
    int value_count;
    StoredValue values[MAX_STORED_VALUES];
    int replay_count;
    Buffer replays[KEPT_REPLAYS];
} AppFixture;

AppFixture *app_create(void);
void app_destroy(AppFixture *app);
/* Quits and starts again, keeping what was stored. */
void app_relaunch(AppFixture *app);

Storage app_storage(AppFixture *app);
/* The text of a stored value; empty if there is none. */
const char *app_stored(const AppFixture *app, const char *section, const char *key);
/* As another window would. */
void app_store(AppFixture *app, StoredValue value);

/* Runs frames at 60 a second, and at least two, so that a change of screen has been drawn. */
void app_wait(AppFixture *app, float seconds);
void app_frame(AppFixture *app, float seconds);
/* Fails the test if the window's title does not come to start with this within two minutes. */
void app_wait_for(AppFixture *app, const char *title);

/* These only send the event. */
void app_send(AppFixture *app, InputEvent event);
void app_key(AppFixture *app, Key key, bool down);
void app_plug(AppFixture *app, int pad, bool in);
void app_touch(AppFixture *app, int finger, Point pixel, bool down);
/* Down and up again. */
void app_flick(AppFixture *app, int finger, Point pixel);

/* These press, release, and let the client react. */
void app_tap(AppFixture *app, Key key);
void app_tap_pad(AppFixture *app, int pad, PadButton button);
void app_click_at(AppFixture *app, Point pixel);
/* On the item with that label. */
void app_click(AppFixture *app, const char *label);

/* From the home screen, by way of Modes. */
void app_play_mode(AppFixture *app, const char *title);

/* In pixels, from the next frame on. */
void app_resize(AppFixture *app, Point size);
/* The same, with a tap on nothing to show that fingers are in use. */
void app_pick_up(AppFixture *app, Point size);

/* The first text in the latest frame that is exactly this, or NULL. */
const ShownText *app_find(const AppFixture *app, const char *text);
/* The middle of that text. Fails the test if it is not there. */
Point app_place_of(const AppFixture *app, const char *text);
/* The middle of what is in view of the item with that label. Fails the test if there is none. */
Point app_place_of_item(const AppFixture *app, const char *label);
void app_assert_shown(const AppFixture *app, const char *text);
void app_assert_texts_on_screen(const AppFixture *app);

static inline Scene *app_scene(const AppFixture *app)
{
    Client *client = app->client;
    return client->replay.scene.match ? &client->replay.scene : &client->match.scene;
}

/* Where the parts of the match or replay on the screen are. */
HudAreas app_areas(const AppFixture *app);
/* Fails the test if the replay does not hold together. */
void app_seek(const AppFixture *app, int64_t position);

/* What the set-up screen is editing. */
static inline MatchSetup *app_draft(const AppFixture *app)
{
    return &app->client->stack.routes[app->client->stack.count - 1].setup;
}

/* Starts tanks with that many people and an idle bot, and waits out the countdown. The people stand
 * in a row in an empty maze, facing up. */
void app_start_practice(AppFixture *app, int people);
const TanksState *app_tanks(const AppFixture *app);

/* Opens the replay of a referee's match, and destroys the referee. Returns the match's hash. */
Hash app_watch(AppFixture *app, Referee *referee);

/* For cmocka: a test made with APP_TEST gets a fresh `app`, which is destroyed after it. */
#define APP_TEST(name)                                      \
    static void name##_with(AppFixture *app);               \
    static void name(void **unused __attribute__((unused))) \
    {                                                       \
        AppFixture *app = app_create();                     \
        name##_with(app);                                   \
        app_destroy(app);                                   \
    }                                                       \
    static void name##_with(AppFixture *app)
